import { pick } from "./history.ts";
import { checkBudgets, checkSlots } from "./invariants/bounds.ts";
import { checkGate } from "./invariants/gate.ts";
import { checkProjections } from "./invariants/projections.ts";
import { checkDeliveries, checkUserFolder, checkWorktrees } from "./invariants/work.ts";
import { replyTo } from "./model.ts";
import { collectMerges } from "./requests.ts";
import { invariant } from "./violation.ts";

const INVARIANTS = [
  checkGate,
  checkUserFolder,
  checkDeliveries,
  checkWorktrees,
  checkSlots,
  checkBudgets,
  checkProjections,
  checkLog,
];

function checkLog({ server, ledger }) {
  const lines = server.readLog().slice(ledger.excusedLogChars);

  invariant("Nothing fails unexpectedly").holds(!/"level":[4-6]0/.test(lines), `The server logged ${lines}`);
}

/** Waits until nothing moves, traces what has changed, and checks every invariant. */
export async function inspect(world) {
  await world.observe();

  const { tasks, gates, integrations, queueEntries } = world.records;
  const standing = tasks.map(
    ({ number, state, reasonCode }) => `${number} ${state}${reasonCode ? ` (${reasonCode})` : ""}`,
  );
  if (`${standing}` !== world.standing) world.trace.push(`      tasks: ${standing.join(", ")}`);
  world.standing = `${standing}`;

  for (const { reasonCode } of tasks) if (reasonCode) world.reached.add(`stop: ${reasonCode}`);
  for (const { kind } of gates) world.reached.add(`gate: ${kind}`);
  if (integrations.length > 0) world.reached.add("integration");
  if (queueEntries.some(({ state }) => state === "PAUSED")) world.reached.add("paused queue");

  for (const check of INVARIANTS) check(world);
  await collectMerges(world);
}

/** Lets one paused step go on to its next pause. False if there is none. */
export async function takeTurn(world, turn): Promise<boolean> {
  const { turnstile } = world.server;
  const entry = pick(turnstile.steps(), turn.step);
  if (!entry) return false;

  const { step, pause } = entry;
  const reply = pause.at === "model" ? replyTo(world, entry, turn.reply) : null;
  const subject = step.taskId === null ? `${step.kind} ${step.id}` : `${step.kind} of task ${step.taskId}`;

  world.trace.push(`    ${subject}: ${reply ? `the model ${reply.name}` : `${pause.at}s`}`);
  if (reply?.status || reply?.end) world.reached.add("model failure");

  turnstile.release(entry, reply);
  await inspect(world);

  return true;
}

/** Takes an action, and checks every invariant. */
export async function act(world, [name, action], subject, move) {
  const manner = move.manner === "plain" ? "" : `(${move.manner})`;
  world.trace.push([name, action.describe?.(subject), manner].filter(Boolean).join(" "));

  await action.act(world, subject, move);
  await inspect(world);
}
