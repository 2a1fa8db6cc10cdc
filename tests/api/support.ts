import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { apiClient } from "../support/client.ts";

/** A client with a new named token. */
export async function withToken(workspace, scopes: string[], name = "CI") {
  const selection = "... on CreatedToken { secret token { id } }";
  const { secret, token } = await workspace.mutate("createToken", { name, scopes }, selection);
  const server = () => ({ url: workspace.server().url, token: secret });

  return { ...apiClient(server), server, id: token.id, secret };
}

export function request(caller, path: string, init = {}) {
  const { url, token } = caller.server();

  return fetch(`${url}${path}`, {
    ...init,
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...init.headers },
  });
}

/** Runs operations over one WebSocket, and gives each one's first result as HTTP would. */
export function overSocket(caller) {
  const { url, token } = caller.server();
  const client = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    lazyCloseTimeout: 60_000,
    retryAttempts: 0,
  });
  onTestFinished(() => client.terminate());

  return (query: string, variables = {}) =>
    client
      .iterate({ query, variables })
      .next()
      .then(
        ({ value }) => value,
        (errors) => ({ errors }),
      );
}

export const codeOf = (result) => result.errors?.[0].extensions.code;
