import { execute, parse } from "graphql";
import { createClient } from "graphql-ws";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { schema } from "../../schema/index.ts";
import { eventsSubscription, liveCache } from "../../web/live/cache.ts";
import { createLiveClient } from "../../web/live/client.ts";
import { differences } from "./differences.ts";
import { screensOf } from "./screens.ts";
import { nodeIdsIn } from "./server-state.ts";

const CURSOR = parse("{ workspace { eventCursor } }");

/**
 * The web client's cache, following a server in this process, with every screen loaded. The screens are read from the
 * cache and never subscribed to, because one that asked again for a missing field would refresh the others too.
 */
export async function openTab({ url, token, services }) {
  const headers = { authorization: `Bearer ${token}` };
  const socket = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: headers,
    retryAttempts: 0,
  });
  // Without renewal, which would forget the screens, since nothing subscribes to them.
  const client = createLiveClient({ url: `${url}/graphql`, fetchOptions: { headers } }, socket, liveCache());

  // Outside a production build, Graphcache warns of each fragment that an event's node does not match.
  const warnings = vi.spyOn(console, "warn").mockReturnValue();
  onTestFinished(() => warnings.mockRestore());

  /** The server's own answer. Thousands are needed, so they skip HTTP. */
  async function ask(document, variableValues = {}) {
    const contextValue = { services, actor: { kind: "USER" } };
    const { data, errors } = await execute({ schema, document, variableValues, contextValue });
    if (errors) throw new Error(`${document.definitions[0].name?.value}: ${errors[0].message}`, { cause: errors[0] });

    return data;
  }

  const newestCursor = async () => (await ask(CURSOR)).workspace.eventCursor;
  const heard = { cursor: await newestCursor(), error: undefined };
  const following = client.subscription(eventsSubscription, { after: heard.cursor }).subscribe(({ data, error }) => {
    heard.cursor = data?.events.cursor ?? heard.cursor;
    heard.error ??= error;
  });
  onTestFinished(() => {
    following.unsubscribe();
    socket.terminate();
  });

  const shown = new Map();

  async function load(screen, requestPolicy) {
    const { data, error } = await client.query(screen.document, screen.variables, { requestPolicy });
    if (error) throw new Error(`${screen.key}: ${error.message}`);

    shown.set(screen.key, { ...screen, data });
  }

  /** Visits the screens of nodes that are new. As in a browser, the cache answers if it can. */
  async function openNewScreens() {
    for (const screen of screensOf(nodeIdsIn(services))) if (!shown.has(screen.key)) await load(screen, "cache-first");
  }

  /** Each screen as the cache has it and as the server has it, both after the same event. */
  async function readBoth() {
    const cursor = await newestCursor();
    const pairs = [];

    for (const screen of shown.values()) pairs.push({ screen, fresh: await ask(screen.document, screen.variables) });

    const hasCaughtUp = async () => heard.error ?? (await newestCursor()) === heard.cursor;
    await expect.poll(hasCaughtUp, { interval: 20 }).toBe(true);
    if (heard.cursor !== cursor) return readBoth();

    return pairs.map((pair) => {
      const { document, variables } = pair.screen;

      return { ...pair, live: client.readQuery(document, variables, { requestPolicy: "cache-only" }).data };
    });
  }

  /** What the cache has wrong, which screens it lacks something for, and which have changed since the last time. */
  async function compare() {
    const found = { stale: [], missing: [], changed: [] };
    const reloads = [];

    for (const { screen, live, fresh } of await readBoth()) {
      const wrong = live ? differences(live, fresh) : [];

      found.stale.push(...wrong.map((difference) => `${screen.key} ${difference}`));
      if (!live) found.missing.push(screen.name);
      if (!live || wrong.length > 0) reloads.push(screen);
      if (differences(screen.data, fresh, ["revision"]).length > 0) found.changed.push(screen.name);

      screen.data = fresh;
    }

    // So that one fault is reported once, by the case that caused it.
    for (const screen of reloads) await load(screen, "network-only");
    await openNewScreens();

    return found;
  }

  await openNewScreens();

  return { client, compare };
}
