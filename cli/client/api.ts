import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { createClient, type SubscribePayload } from "graphql-ws";
import WebSocket from "ws";
import type { Address } from "../../server/workspace/address.ts";
import { Failure, type FailureCode, Refusal } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import type { RefusedFragment } from "../generated/graphql.ts";

/** The result of `graphql()`, which carries the types of its data and variables. */
export type Document<Data, Variables> = DocumentTypeDecoration<Data, Variables> & { toString(): string };

graphql(`
  fragment Refused on Error { refusal: message }
`);

/** A mutation that does not spread `Refused` would take an error for success, so no input fits it. */
type InputFor<Outcome, Input> = [Extract<Outcome, RefusedFragment>] extends [never] ? never : Input;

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
  query<Data, Variables extends object>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Data>;
  /** Runs a mutation whose field is aliased to `result`. A typed error is thrown as a Refusal. */
  mutate<Outcome extends object, Input>(
    document: Document<{ result: Outcome }, { input: Input }>,
    input: NoInfer<InputFor<Outcome, Input>>,
  ): Promise<Exclude<Outcome, RefusedFragment>>;
  subscribe<Data, Variables extends object>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
    signal?: AbortSignal,
  ): AsyncIterable<Data>;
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

  async function* subscribe<Data, Variables extends object>(
    document: Document<Data, Variables>,
    variables?: Variables,
    signal?: AbortSignal,
  ): AsyncGenerator<Data> {
    const operation = { query: document.toString(), variables: variables as SubscribePayload["variables"] };

    for await (const { data, errors } of execute(operation, signal)) {
      if (errors) throw failureOf(errors);
      yield data as Data;
    }
  }

  const query: Api["query"] = async (document, variables) => {
    for await (const data of subscribe(document, variables)) return data;
    throw new ConnectionLost(url);
  };

  async function mutate<Outcome extends object, Input>(
    document: Document<{ result: Outcome }, { input: Input }>,
    input: Input,
  ): Promise<Exclude<Outcome, RefusedFragment>> {
    const { result } = await query(document, { input });
    if ("refusal" in result) throw new Refusal(String(result.refusal));

    return result as Exclude<Outcome, RefusedFragment>;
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
    await query(graphql(`query Ping { __typename }`));
    return { url, isHosted: false, execute, query, mutate, subscribe, download, close };
  } catch {
    await close();
    return null;
  }
}

/** A node that the server has just named. Rows are never deleted, so only a fault can make it null. */
export function present<Node>(node: Node | null | undefined): Node {
  if (node == null) throw new Error("The server no longer has something that it had just named.");

  return node;
}

function failureOf(errors: readonly ApiError[]): Failure {
  const code = String(errors[0]?.extensions?.code);
  if (code === "SLOW_CONSUMER") return new FellBehind("failed", sentences(errors));

  return new Failure(FAILURE_CODES[code] ?? "failed", sentences(errors));
}

function sentences(errors: readonly ApiError[]): string {
  return errors.map(({ message }) => message).join(" ");
}
