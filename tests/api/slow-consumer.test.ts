import { once } from "node:events";
import { get } from "node:http";
import { createParser } from "eventsource-parser";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { nodes } from "../support/client.ts";
import { useLimits } from "../support/limits.ts";
import { startWorkspace } from "../support/workspace.ts";

// Each message's event weighs 4 MB, so that a few of them fill whatever the kernel buffers.
const COPIES = Array.from({ length: 40 }, (_, index) => `copy${index}: body`).join(" ");
const HEAVY = `subscription ($after: String) { events(after: $after) { cursor node { ... on Message { ${COPIES} } } } }`;

/** Each of these subscribes without reading, and gives the way to read on to the end. */
const stalledConsumers = {
  async "graphql-ws"({ url, token }, after) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
      headers: { authorization: `Bearer ${token}` },
    });
    onTestFinished(() => socket.terminate());

    await once(socket, "open");
    socket.send(JSON.stringify({ type: "connection_init" }));
    await once(socket, "message");
    socket.send(JSON.stringify({ id: "1", type: "subscribe", payload: { query: HEAVY, variables: { after } } }));
    socket.pause();

    return (receive) =>
      new Promise((resolve) => {
        socket.on("message", (message) => {
          const { type, payload } = JSON.parse(message);
          (type === "next" ? receive : resolve)(payload);
        });
        socket.resume();
      });
  },

  async SSE({ url, token }, after) {
    const search = new URLSearchParams({ query: HEAVY, variables: JSON.stringify({ after }) });
    const headers = { authorization: `Bearer ${token}`, accept: "text/event-stream" };
    const [response] = await once(get(`${url}/graphql?${search}`, { headers }), "response");

    return async (receive) => {
      const parser = createParser({ onEvent: ({ event, data }) => event === "next" && receive(JSON.parse(data)) });
      for await (const chunk of response.setEncoding("utf8")) parser.feed(chunk);
    };
  },
};

test.for(Object.keys(stalledConsumers))(
  "over %s, a consumer that stops reading is not buffered for, and is dropped with the cursor to resume after",
  async (transport) => {
    const workspace = await startWorkspace();
    const { id: roomId } = await workspace.mutate("createRoom", { name: "Parser" });
    const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
    const readOn = await stalledConsumers[transport](workspace.server(), after);

    for (let count = 0; count < 40; count += 1)
      await workspace.mutate("sendMessage", { roomId, body: "x".repeat(100_000), intent: "NOTE" });
    useLimits({ slowConsumerMs: 0, maxEventsBehind: 10 });

    const received = [];
    await readOn(({ data, errors }) => received.push(data?.events.cursor ?? errors[0].extensions));
    const dropped = received.pop();

    const { events } = await workspace.query(`{ events(after: "${after}") { edges { node { cursor } } } }`);
    const logged = nodes(events).map(({ cursor }) => cursor);
    expect(received).toEqual(logged.slice(0, received.length));
    expect(dropped).toEqual({ code: "SLOW_CONSUMER", cursor: received.at(-1) });
  },
);

test("a socket that asks on and never reads is cut off", async () => {
  const { url, token } = (await startWorkspace()).server();
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
    headers: { authorization: `Bearer ${token}` },
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init" }));
  socket.pause();

  // Each pong echoes its ping.
  const ping = JSON.stringify({ type: "ping", payload: { filler: "x".repeat(1024 * 1024) } });
  let sent = 0;
  while (sent < 100 && !(await new Promise((resolve) => socket.send(ping, resolve)))) sent += 1;
  socket.terminate();

  expect(sent).toBeLessThan(100);
});
