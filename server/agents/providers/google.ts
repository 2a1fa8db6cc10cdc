import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { Adapter } from "./endpoint.ts";

/** Google caches a repeated prefix without being asked. */
export const google: Adapter = ({ endpoint, modelName, fetch }) => {
  // An empty key keeps the SDK from taking one from the environment that the user did not choose.
  const provider = createGoogleGenerativeAI({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? "", fetch });
  const model = provider.languageModel(modelName);

  return (request) => model.doStream(request);
};
