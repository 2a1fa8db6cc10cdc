import type { Endpoint } from "../agents/providers/endpoint.ts";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { Provider } from "../tables/models.ts";
import { keyOf } from "./keys.ts";

const LOCAL_HOST = /^(localhost|\[::1\]|.+\.(local|internal)|(0|127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

export function endpointOf(services: Services, provider: Provider): Endpoint {
  const { kind, name, baseUrl, callTimeoutSeconds } = provider;

  return {
    ...{ kind, name, baseUrl },
    ...keyOf(services, provider),
    slots: services.traffic.slotsOf(provider.id),
    callTimeoutMs: callTimeoutSeconds === null ? undefined : callTimeoutSeconds * 1000,
  };
}

/** On this machine or a private network. */
export function isLocal(baseUrl: string): boolean {
  return LOCAL_HOST.test(new URL(baseUrl).hostname);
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

  url.pathname = url.pathname.replace(/\/(chat\/completions|messages|responses)\/?$/, "");
  return url;
}

export function baseUrlText(url: URL): string {
  return url.href.replace(/\/$/, "");
}
