import { expect } from "vitest";
import { encodeId } from "../../server/global-id.ts";
import { stepsWith } from "../../server/runs/steps.ts";
import { events } from "../../server/store/tables.ts";

/** Gives the ids of a type's nodes, oldest first. Every node has an event, so the log knows them all. */
export function nodeIdsIn({ store }) {
  const { nodeType, nodeId } = events;
  const known = store.db.selectDistinct({ nodeType, nodeId }).from(events).orderBy(nodeId).all();

  return (type: string) => known.filter((node) => node.nodeType === type).map((node) => encodeId(type, node.nodeId));
}

/** Waits until the only steps at work are those that the test holds up. A step ends and queues the next in one commit. */
export async function untilAtRest({ store, traffic }, heldSteps = 0) {
  const atWork = () => stepsWith(store, ["QUEUED", "RUNNING", "STOPPING"]).length + traffic.checks.size;

  await expect.poll(atWork, { interval: 25 }).toBe(heldSteps);
}

/** A model's reply that waits for `release`. `asked` resolves once the model has been called. */
export function heldReply(reply = () => ({ text: "OK" })) {
  const held = {};
  const released = new Promise((release) => Object.assign(held, { release }));

  held.asked = new Promise((markAsked) => {
    held.reply = (request) => {
      markAsked();
      return released.then(() => reply(request));
    };
  });

  return held;
}
