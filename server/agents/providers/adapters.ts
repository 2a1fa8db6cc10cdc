import type { Adapter, Endpoint } from "./endpoint.ts";

/** Each kind's SDK loads on first use, which keeps start-up fast. */
export async function loadAdapter({ kind }: Endpoint): Promise<Adapter> {
  switch (kind) {
    case "OPENAI_COMPATIBLE":
      return (await import("./openai-compatible.ts")).openAiCompatible;
    case "ANTHROPIC":
      return (await import("./anthropic.ts")).anthropic;
    case "OPENAI":
      return (await import("./openai.ts")).openAi;
    case "GOOGLE":
      return (await import("./google.ts")).google;
  }
}
