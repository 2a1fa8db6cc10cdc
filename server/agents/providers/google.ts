import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { Adapter } from "./endpoint.ts";

/** Google caches a repeated prefix without being asked. */
export const callGoogle: Adapter = ({ endpoint, modelName, fetch }, request) => {
  // An empty key keeps the SDK from taking one from the environment that the user did not choose.
  const provider = createGoogleGenerativeAI({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? "", fetch });

  return provider.languageModel(modelName).doStream(request);
};
