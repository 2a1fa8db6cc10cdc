import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { latestVersion, type Original, originalsById } from "../agreements/queries.ts";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Agreement, AgreementNotices, Agreements } from "../tables/agreements.ts";
import { type Task, type TaskState, tasks } from "../tables/tasks.ts";
import { sendBackToDeveloper } from "../tasks/amend.ts";
import { taskFor } from "../tasks/commands.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { activeStates } from "../tasks/states.ts";
import { refreezeTask, taskSnapshot } from "./freeze.ts";

export interface NotifyTasksInput {
  id: number;
  /** The version that the user saw. */
  expectedRevision: number;
  tasks: { id: number; expectedRevision: number }[];
}

const UNFINISHED: TaskState[] = [...activeStates, "NEEDS_INPUT", "AWAITING_ACCEPTANCE", "FAILED"];

const CONTINUATION =
  "The user has changed the agreements. Look at where the files stand, then finish the task in line with those given above. Your reply must describe the whole change.";

/** Moves the chosen tasks to an agreement's latest version: all of them, or none. */
export function notifyTasks(tx: Transaction, input: NotifyTasksInput): Agreement {
  const agreement = Agreements.getRevised(tx, input);
  if (input.tasks.length === 0 || input.tasks.length > limits.maxNotifiedTasks)
    throw new InvalidInputError("tasks", `Choose from 1 to ${limits.maxNotifiedTasks} tasks.`);

  const version = latestVersion(tx, agreement.id);
  const chosen = new Map(input.tasks.map((choice) => [choice.id, taskFor(tx, choice, "amend")]));
  for (const task of chosen.values()) notify(tx, task, agreement, version);

  return Agreements.announce(tx, agreement, "agreement.notified");
}

function notify(tx: Transaction, task: Task, agreement: Agreement, version: Original): void {
  const { id: taskId, roomId, projectId, revision: taskRevision } = task;
  if (roomId !== agreement.roomId)
    throw new InvalidInputError("tasks", `Task ${task.number} belongs to another room than this agreement.`);

  const held = originalsById(tx, taskSnapshot(tx, task).agreementVersionIds);
  const own = held.find(({ agreementId }) => agreementId === agreement.id);
  if (own?.id === (agreement.enabled ? version.id : undefined))
    throw new InvalidStateError(`Task ${task.number} is up to date with agreement ${agreement.number}.`);

  // Its other agreements stay at the versions that it has.
  const others = held.filter((original) => original !== own);
  const next = agreement.enabled ? [...others, version] : others;
  refreezeTask(
    tx,
    task,
    next.toSorted((a, b) => a.agreementNumber - b.agreementNumber),
  );

  const notice = { roomId, projectId, taskId, taskRevision, versionId: version.id };
  AgreementNotices.create(tx, notice, "agreementNotice.created");

  const news = agreement.enabled ? `follow version ${version.number} of` : "drop";
  postTaskMessage(tx, task, { body: `Task ${task.number} was told to ${news} agreement ${agreement.number}.` });
  sendBackToDeveloper(tx, task, task.goal, { continuation: CONTINUATION, mayStand: true });
}

/** The condition on `tasks` for the unfinished ones that a notice of this agreement would change. */
export function tasksBehind({ id, roomId, revision, enabled }: Agreement): SQL | undefined {
  const heldVersion = sql`coalesce((
    select held.number from agreement_versions held
    where held.agreement_id = ${id} and held.id in (select value from json_each((
      select agreement_version_ids from context_snapshots where task_id = ${tasks.id} order by id desc limit 1
    )))
  ), 0)`;

  return and(
    eq(tasks.roomId, roomId),
    inArray(tasks.state, UNFINISHED),
    eq(tasks.landing, "NOT_LANDED"),
    sql`${heldVersion} != ${enabled ? revision : 0}`,
  );
}
