import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { startWorkspace } from "../support/workspace.ts";
import { statementsDuring } from "./statements.ts";

const EVENTS = `subscription ($after: String, $roomId: ID, $withBody: Boolean!) {
  events(after: $after, roomId: $roomId) { kind node { ... on Message { body @include(if: $withBody) } } }
}`;

/** After it has sent an event, a subscription looks for more in the event loop's next turn. */
const lastLook = () => nextTurn().then(() => nextTurn());

test("subscribers share the reading of an event, and each still gets what it asked for", async () => {
  const workspace = await startWorkspace({ connected: false });
  const { store } = workspace.server().services;
  const [here, there] = [
    await workspace.mutate("createRoom", { name: "Here" }),
    await workspace.mutate("createRoom", { name: "There" }),
  ];
  const say = ({ id }, body) => workspace.mutate("sendMessage", { roomId: id, intent: "NOTE", body });
  const subscribers = [];

  /** Each starts from a cursor before a message, so its first result shows that it listens. */
  async function join(count, variables) {
    const { events } = await workspace.query("{ events(last: 1) { pageInfo { endCursor } } }");
    const joined = Array.from({ length: count }, () =>
      workspace.subscribe(EVENTS, { ...variables, after: events.pageInfo.endCursor }),
    );

    await say(here, "Welcome");
    await expect.poll(() => joined.every((received) => received.length > 0)).toBe(true);
    subscribers.push(...joined);

    return joined[0];
  }

  async function statementsToTell(body) {
    const hasHeard = (received) => received.at(-1).events.node.body === body;

    await lastLook();
    const ran = await statementsDuring(store, async () => {
      await say(here, body);
      await expect.poll(() => subscribers.every(hasHeard)).toBe(true);
      await lastLook();
    });

    return ran.filter((statement) => /^select .* from "(events|messages)"/.test(statement)).length;
  }

  const everywhere = await join(1, { withBody: true });
  const forOne = await statementsToTell("To one");
  expect(forOne).toBeGreaterThan(0);
  const onlyHere = await join(12, { withBody: true, roomId: here.id });
  expect(await statementsToTell("To thirteen")).toBe(forOne);

  const withoutBody = await join(1, { withBody: false });
  await say(there, "Elsewhere");
  await say(here, "Last");

  const bodies = (received) => received.map(({ events }) => events.node.body);
  await expect.poll(() => bodies(everywhere).slice(-2)).toEqual(["Elsewhere", "Last"]);
  await expect.poll(() => bodies(onlyHere)).toEqual(["Welcome", "To thirteen", "Welcome", "Last"]);
  await expect.poll(() => bodies(withoutBody)).toEqual([undefined, undefined, undefined]);
});
