import type { LanguageModelV3 } from "@ai-sdk/provider";

/** Where models are served, and how to sign in there. */
export interface Endpoint {
  kind: "OPENAI_COMPATIBLE";
  name: string;
  baseUrl: string;
  apiKey: string | null;
  /** Words for messages, such as "the key in WARDROOM_API_KEY". */
  keySource: string | null;
}

/** Each kind's SDK loads on first use, which keeps start-up fast. */
export async function loadModel(endpoint: Endpoint, modelName: string): Promise<LanguageModelV3> {
  switch (endpoint.kind) {
    case "OPENAI_COMPATIBLE": {
      const { openAiCompatibleModel } = await import("./openai-compatible.ts");

      return openAiCompatibleModel(endpoint, modelName);
    }
  }
}
