import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import { NO_REPLY } from "./sendable.ts";

type Rule = (prompt: LanguageModelV3Prompt) => LanguageModelV3Prompt;

/** The format is shared, but some families of models refuse a conversation that the others take, whoever serves them. */
const RULES: [family: RegExp, rule: Rule][] = [
  [/stral|mixtral|pixtral|gemma/i, alternating],
  [/deepseek/i, (prompt) => prompt.map(withReasoningField)],
];

export function underFamilyRules(modelName: string, prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  return RULES.find(([family]) => family.test(modelName))?.[1](prompt) ?? prompt;
}

/** DeepSeek's own API, which has these names, refuses a request with a schema for the reply. */
export function takesSchema(modelName: string): boolean {
  return !/^deepseek-(chat|reasoner|flash|v\d)[^:]*$/i.test(modelName);
}

/** OpenAI's reasoning models refuse `max_tokens`, which is the name that the SDK sends. */
export function withOwnLimitName(modelName: string, body: Record<string, unknown>): Record<string, unknown> {
  if (!/(^|\/)(o\d(-|$)|gpt-[5-9])/.test(modelName)) return body;

  const { max_tokens, ...rest } = body;
  return { ...rest, max_completion_tokens: max_tokens };
}

/** The user may speak only after a reply, which steering and a retry do not wait for. */
function alternating(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  return prompt.flatMap((message, index): LanguageModelV3Message[] => {
    const previous = prompt[index - 1]?.role;
    const cutsIn = message.role === "user" && (previous === "user" || previous === "tool");

    return cutsIn ? [{ role: "assistant", content: [NO_REPLY] }, message] : [message];
  });
}

/** Each reply must come back with `reasoning_content`, which the SDK leaves out when the model sent it empty. */
function withReasoningField(message: LanguageModelV3Message): LanguageModelV3Message {
  if (message.role !== "assistant" || message.content.some((part) => part.type === "reasoning" && part.text))
    return message;

  const openaiCompatible = { ...message.providerOptions?.openaiCompatible, reasoning_content: "" };

  return { ...message, providerOptions: { openaiCompatible } };
}
