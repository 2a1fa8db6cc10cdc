import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { createClient, type SubscribePayload } from "graphql-ws";
import WebSocket from "ws";
import type { Address } from "../../server/workspace/address.ts";
import { Failure, type FailureCode, Refusal } from "../failure.ts";

type Variables = Record<string, unknown>;

/** A GraphQL response. */
export interface Result {
  data?: Record<string, unknown> | null;
  errors?: readonly ApiError[];
}

interface ApiError {
  message: string;
  extensions?: { code?: unknown };
}

/** A connection to a workspace's server. */
export interface Api {
  url: string;
  /** No server was running, so this process is the server. */
  isHosted: boolean;
  /** Any operation, with its errors left in its results. The signal ends it quietly. */
  execute(operation: SubscribePayload, signal?: AbortSignal): AsyncIterable<Result>;
  query<Data>(query: string, variables?: Variables): Promise<Data>;
  /** Runs a mutation and selects from its success type. A typed error is thrown as a Refusal. */
  mutate<Selected>(name: string, input: object, selection: string): Promise<Selected>;
  subscribe<Data>(query: string, variables?: Variables, signal?: AbortSignal): AsyncIterable<Data>;
  download(path: string, signal: AbortSignal): Promise<IncomingMessage>;
  close(): Promise<void>;
}

export interface ConnectOptions {
  /** A server that a command hosts stays up until its last guest has left. */
  asGuest: boolean;
}

export class ConnectionLost extends Failure {
  constructor(url: string) {
    super("failed", `The connection to the server at ${url} was lost.`);
  }
}

/** The server dropped a subscription that was not being read. It can be resumed from its last cursor. */
export class FellBehind extends Failure {}

const ANSWER_TIMEOUT_MS = 5000;

const FAILURE_CODES: Record<string, FailureCode> = {
  INVALID_INPUT: "usage",
  NOT_FOUND: "not_found",
  INVALID_STATE: "refused",
  FORBIDDEN: "refused",
};

/** Null when no server answers there, or it refuses the token. */
export async function connect(
  { url, token }: Pick<Address, "url" | "token">,
  { asGuest }: ConnectOptions = { asGuest: true },
): Promise<Api | null> {
  const client = createClient({
    url: `${url.replace(/^http/, "ws")}/graphql`,
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { handshakeTimeout: ANSWER_TIMEOUT_MS });
      }
    },
    connectionParams: { authorization: `Bearer ${token}`, attach: asGuest },
    connectionAckWaitTimeout: ANSWER_TIMEOUT_MS,
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });

  async function* execute(operation: SubscribePayload, signal?: AbortSignal): AsyncGenerator<Result> {
    if (signal?.aborted) return;

    const results = client.iterate(operation);
    const end = () => void results.return?.();
    signal?.addEventListener("abort", end);

    try {
      yield* results;
    } catch (cause) {
      // An operation that cannot start fails with a list of errors, and a closed socket with anything else.
      if (!Array.isArray(cause)) throw new ConnectionLost(url);
      yield { errors: cause };
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }

  async function* subscribe<Data>(query: string, variables?: Variables, signal?: AbortSignal): AsyncGenerator<Data> {
    for await (const { data, errors } of execute({ query, variables }, signal)) {
      if (errors) throw failureOf(errors);
      yield data as Data;
    }
  }

  async function query<Data>(text: string, variables?: Variables): Promise<Data> {
    for await (const data of subscribe<Data>(text, variables)) return data;
    throw new ConnectionLost(url);
  }

  async function mutate<Selected>(name: string, input: object, selection: string): Promise<Selected> {
    const inputType = `${name.replace(/^./, (letter) => letter.toUpperCase())}Input`;
    const { result } = await query<{ result: Selected & { refusal?: string } }>(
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

    throw new Refusal(sentences(((await json(response)) as Result).errors ?? []));
  }

  async function close(): Promise<void> {
    // It rejects when the socket never opened, and then there is nothing to close.
    await Promise.resolve(client.dispose()).catch(() => {});
  }

  try {
    await query("{ __typename }");
    return { url, isHosted: false, execute, query, mutate, subscribe, download, close };
  } catch {
    await close();
    return null;
  }
}

function failureOf(errors: readonly ApiError[]): Failure {
  const code = String(errors[0]?.extensions?.code);
  if (code === "SLOW_CONSUMER") return new FellBehind("failed", sentences(errors));

  return new Failure(FAILURE_CODES[code] ?? "failed", sentences(errors));
}

function sentences(errors: readonly ApiError[]): string {
  return errors.map(({ message }) => message).join(" ");
}
