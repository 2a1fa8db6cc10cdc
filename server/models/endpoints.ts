import type { Endpoint } from "../agents/providers/endpoint.ts";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../services.ts";
import type { Provider } from "../tables/models.ts";

export function endpointOf(services: Services, provider: Provider): Endpoint {
  const { kind, name, baseUrl, callTimeoutSeconds } = provider;

  return {
    ...{ kind, name, baseUrl },
    ...keyOf(services, provider),
    slots: services.traffic.slotsOf(provider),
    callTimeoutMs: callTimeoutSeconds === null ? undefined : callTimeoutSeconds * 1000,
  };
}

function keyOf(
  { keys, environment }: Services,
  { name, keyVariable, keyName }: Pick<Provider, "name" | "keyVariable" | "keyName">,
): Pick<Endpoint, "apiKey" | "keySource"> {
  const fromEnvironment = keyVariable === null ? undefined : environment[keyVariable]?.trim();
  if (fromEnvironment) return { apiKey: fromEnvironment, keySource: `the key in ${keyVariable}` };

  const saved = keyName === null ? null : keys.get(keyName);

  return { apiKey: saved, keySource: saved === null ? null : `the key saved for ${name}` };
}

/** Takes an address as people paste it: with spaces, a last slash, or the whole completions path. */
export function parseBaseUrl(typed: string): URL {
  const url = URL.parse(requireText("baseUrl", typed, limits.maxPathChars).trim());
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InvalidInputError(
      "baseUrl",
      "The base URL must start with http:// or https://, as in http://localhost:11434/v1.",
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InvalidInputError(
      "baseUrl",
      "The base URL is shown in the open, so it takes no password or query. Give the key separately.",
    );
  }

  url.pathname = url.pathname.replace(/\/chat\/completions\/?$/, "");
  return url;
}

export function baseUrlText(url: URL): string {
  return url.href.replace(/\/$/, "");
}
