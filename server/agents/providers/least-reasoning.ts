import type { JSONObject, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Endpoint } from "./endpoint.ts";

/** The options that turn a model's reasoning off, or as far down as it goes. A model that has none may refuse them. */
export function leastReasoning({ kind, baseUrl }: Endpoint, modelName: string): SharedV3ProviderOptions {
  switch (kind) {
    case "ANTHROPIC":
      return { anthropic: { thinking: { type: "disabled" } } };
    case "OPENAI":
      return { openai: { reasoningEffort: lowestEffort(modelName) ?? "none" } };
    case "GOOGLE":
      return { google: { thinkingConfig: lowestThinking(modelName) } };
    case "OPENAI_COMPATIBLE":
      // The adapter goes by this name, under which the SDK sends fields as they are.
      return { google: compatibleFields(new URL(baseUrl), modelName) };
  }
}

/** For those of OpenAI's models that cannot do without. */
function lowestEffort(modelName: string): string | null {
  if (/(^|\/)(o\d|gpt-oss|gpt-6)|codex/.test(modelName)) return "low";

  return /(^|\/)gpt-5(-|$)/.test(modelName) ? "minimal" : null;
}

function lowestThinking(modelName: string): JSONObject {
  if (modelName.includes("gemini-2.5")) return { thinkingBudget: modelName.includes("pro") ? 128 : 0 };

  return { thinkingLevel: modelName.includes("gemini-3-flash") ? "minimal" : "low" };
}

function compatibleFields({ protocol, hostname }: URL, modelName: string): JSONObject {
  if (hostname === "api.deepseek.com") return { thinking: { type: "disabled" } };

  const effort = { reasoning_effort: lowestEffort(modelName) ?? "none" };

  // Servers that people run themselves hand this to the chat template. Hosted ones may refuse an unknown field.
  return protocol === "http:" ? { ...effort, chat_template_kwargs: { enable_thinking: false } } : effort;
}
