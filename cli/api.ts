import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { ExpectedError } from "../server/errors.ts";
import type { Address } from "../server/workspace/address.ts";

/** A connection to a workspace's server. While it is open, a server that `run` hosts stays up. */
export interface Api {
  query<Data>(query: string, variables?: Record<string, unknown>): Promise<Data>;
  /** Runs a mutation and selects from its success type. A typed error is thrown as a Refusal. */
  mutate<Result>(name: string, input: object, selection: string): Promise<Result>;
  subscribe<Data>(query: string, variables?: Record<string, unknown>): AsyncIterable<Data>;
  download(path: string, signal: AbortSignal): Promise<IncomingMessage>;
  close(): Promise<void>;
}

/** The server said no, for a reason that it could name. */
export class Refusal extends ExpectedError {}

const ANSWER_TIMEOUT_MS = 5000;

/** Null when no server answers there. */
export async function connect({ url, token }: Pick<Address, "url" | "token">): Promise<Api | null> {
  const client = createClient({
    url: `${url.replace(/^http/, "ws")}/graphql`,
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { handshakeTimeout: ANSWER_TIMEOUT_MS });
      }
    },
    connectionParams: { authorization: `Bearer ${token}`, attach: true },
    connectionAckWaitTimeout: ANSWER_TIMEOUT_MS,
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });

  async function* subscribe<Data>(query: string, variables?: Record<string, unknown>): AsyncGenerator<Data> {
    try {
      for await (const { data, errors } of client.iterate<Data>({ query, variables })) {
        if (errors || !data) throw errors;
        yield data;
      }
    } catch (cause) {
      throw new ExpectedError(
        Array.isArray(cause)
          ? cause.map(({ message }) => message).join(" ")
          : `The connection to the server at ${url} was lost.`,
      );
    }
  }

  async function query<Data>(text: string, variables?: Record<string, unknown>): Promise<Data> {
    for await (const data of subscribe<Data>(text, variables)) return data;
    throw new ExpectedError("The server gave no answer.");
  }

  async function mutate<Result>(name: string, input: object, selection: string): Promise<Result> {
    const inputType = `${name.replace(/^./, (letter) => letter.toUpperCase())}Input`;
    const { result } = await query<{ result: Result & { refusal?: string } }>(
      `mutation ($input: ${inputType}!) { result: ${name}(input: $input) { ${selection} ... on Error { refusal: message } } }`,
      { input },
    );
    if (result.refusal !== undefined) throw new Refusal(result.refusal);

    return result;
  }

  async function download(path: string, signal: AbortSignal): Promise<IncomingMessage> {
    const request = get(url + path, { headers: { authorization: `Bearer ${token}` }, agent: false, signal });
    const [response] = (await once(request, "response")) as [IncomingMessage];
    if (response.statusCode === 200) return response;

    const { errors } = (await json(response)) as { errors: { message: string }[] };
    throw new Refusal(errors.map(({ message }) => message).join(" "));
  }

  async function close(): Promise<void> {
    // It rejects when the socket never opened, and then there is nothing to close.
    await Promise.resolve(client.dispose()).catch(() => {});
  }

  try {
    await query("{ __typename }");
    return { query, mutate, subscribe, download, close };
  } catch {
    await close();
    return null;
  }
}
