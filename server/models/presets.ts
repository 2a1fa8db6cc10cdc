import type { Provider } from "../tables/models.ts";

/** A well-known provider. Naming it here contacts nothing. */
export interface ProviderPreset extends Pick<Provider, "kind" | "name" | "baseUrl"> {
  /** Where its key usually is. A local server has none. */
  keyVariables: string[];
}

const compatible = "OPENAI_COMPATIBLE";

export const providerPresets: readonly ProviderPreset[] = [
  {
    name: "Anthropic",
    kind: "ANTHROPIC",
    baseUrl: "https://api.anthropic.com/v1",
    keyVariables: ["ANTHROPIC_API_KEY"],
  },
  { name: "OpenAI", kind: "OPENAI", baseUrl: "https://api.openai.com/v1", keyVariables: ["OPENAI_API_KEY"] },
  {
    name: "Google",
    kind: "GOOGLE",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
  },
  {
    name: "OpenRouter",
    kind: compatible,
    baseUrl: "https://openrouter.ai/api/v1",
    keyVariables: ["OPENROUTER_API_KEY"],
  },
  { name: "DeepSeek", kind: compatible, baseUrl: "https://api.deepseek.com/v1", keyVariables: ["DEEPSEEK_API_KEY"] },
  { name: "Ollama", kind: compatible, baseUrl: "http://localhost:11434/v1", keyVariables: [] },
  { name: "LM Studio", kind: compatible, baseUrl: "http://localhost:1234/v1", keyVariables: [] },
  { name: "llama.cpp", kind: compatible, baseUrl: "http://localhost:8080/v1", keyVariables: [] },
];

/** These are hidden from agents whether or not a provider uses them. */
export const usualKeyVariables: readonly string[] = providerPresets.flatMap((preset) => preset.keyVariables);

export function foundKeyVariable({ keyVariables }: ProviderPreset, environment: NodeJS.ProcessEnv): string | null {
  return keyVariables.find((name) => environment[name]?.trim()) ?? null;
}
