import { and, eq, isNull } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import type { KeyFile } from "../key-file.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Agent, Agents } from "../tables/agents.ts";
import { Members, members, Rooms } from "../tables/rooms.ts";
import { unfinishedStates } from "../tasks/states.ts";
import { savedAgent } from "../team/agents.ts";
import { saveEnvironment } from "../team/environment.ts";
import { frozenWith, nameOfTask } from "./frozen-tasks.ts";

/** Removes an agent that nothing depends on any more, and forgets its variables. */
export function removeAgent(tx: Transaction, keys: KeyFile, input: RevisedInput): Agent {
  const { id, name, preset } = savedAgent(tx, input);
  if (preset) throw new InvalidStateError(`${name} is a preset, which new rooms seat. Change or disable it instead.`);

  const member = Members.last(tx, and(eq(members.agentId, id), isNull(members.removedAt)));
  if (member) {
    throw new InvalidStateError(
      `${name} has a seat in ${Rooms.get(tx, member.roomId).name}. Remove that member, or seat another agent in its place.`,
    );
  }

  const task = nameOfTask(tx, frozenWith("agentId", id, unfinishedStates));
  if (task) {
    throw new InvalidStateError(
      `${name} is needed by ${task}, which is unfinished. Merge or abandon that, or have it use the current settings.`,
    );
  }

  const removed = Agents.revise(tx, id, { removedAt: tx.now, enabled: false, environmentNames: [] }, "agent.removed");
  saveEnvironment(keys, id, {});

  return removed;
}
