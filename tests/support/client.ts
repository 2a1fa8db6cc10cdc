import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

const ERRORS = `... on Error { message } ... on InvalidInputError { field } ... on RevisionConflictError { currentRevision }`;

/** Talks to a server as an integration would. `address` is asked each time, so the client outlives a restart. */
export function apiClient(address: () => { url: string; token: string }) {
  async function post(query: string, variables = {}) {
    const { url, token } = address();
    const response = await fetch(`${url}/graphql`, {
      method: "POST",
      // A kept connection would be a dead one after a restart.
      headers: { connection: "close", "content-type": "application/json", authorization: `Bearer ${token}` },
      body: JSON.stringify({ query, variables }),
    });

    return response.json();
  }

  async function query(text: string, variables = {}) {
    const { data, errors } = await post(text, variables);
    if (errors) throw new Error(JSON.stringify(errors));

    return data;
  }

  /** The result, which may be a typed error. */
  async function attempt(name: string, input: object, selection = "") {
    const inputType = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const text = `mutation ($input: ${inputType}!) { ${name}(input: $input) { __typename ${selection} ${ERRORS} } }`;

    return (await query(text, { input }))[name];
  }

  /** The result, which must be a success. Without a selection it has the node's id. */
  async function mutate(name: string, input: object, selection = "... on Node { id }") {
    const result = await attempt(name, input, selection);
    if (result.__typename.endsWith("Error")) throw new Error(`${name}: ${result.message}`);

    return result;
  }

  /** Collects a subscription's results into an array that grows. */
  function subscribe(text: string, variables = {}, onResult = (_data) => {}) {
    const { url, token } = address();
    const received = [];
    const client = createClient({
      url: `${url.replace("http", "ws")}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${token}` },
      retryAttempts: 0,
    });

    client.subscribe(
      { query: text, variables },
      {
        next({ data, errors }) {
          received.push(data ?? { errors });
          onResult(received.at(-1));
        },
        error: (errors) => received.push({ errors }),
        complete: () => {},
      },
    );
    onTestFinished(() => client.terminate());

    return received;
  }

  return { post, query, attempt, mutate, subscribe };
}

export function nodes(connection) {
  return connection.edges.map(({ node }) => node);
}
