import { and, eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type DeclaredCheck, declaredChecks } from "../tables/checks.ts";
import type { Task, TaskConfiguration } from "../tables/tasks.ts";

/** All that must pass on a task's deliveries: the user's checks, then its developer's. */
export function checksOfTask(reader: Reader, task: Task): TaskConfiguration["checks"] {
  const own = task.configuration.checks;
  const declared = declarationsOf(reader, task).filter(
    ({ command, state }) => state !== "DROPPED" && !own.some((check) => check.command === command),
  );

  return [
    ...own,
    ...declared.map(({ command, state }) => ({
      command,
      origin: state === "ADOPTED" ? ("PROJECT" as const) : ("DECLARED" as const),
    })),
  ];
}

/** Those of the commands that the task does not run yet. Refuses what cannot be declared. */
export function newDeclarations(reader: Reader, task: Task, commands: string[]): string[] {
  const current = checksOfTask(reader, task);
  const added = [...new Set(commands)].filter((command) => !current.some((check) => check.command === command));

  const dropped = declarationsOf(reader, task).find(({ command }) => added.includes(command));
  if (dropped)
    throw new InvalidInputError("commands", `The user dropped the check “${dropped.command}”. Leave it out.`);

  if (current.length + added.length > limits.maxChecks) {
    throw new InvalidInputError(
      "commands",
      `The task would have ${current.length + added.length} checks, and the limit is ${limits.maxChecks}.`,
    );
  }

  return added;
}

export function declareChecks(tx: Transaction, task: Task, commands: string[]): void {
  const first = declarationsOf(tx, task).length;

  for (const [index, command] of commands.entries()) {
    tx.db
      .insert(declaredChecks)
      .values({ taskId: task.id, command, position: first + index, state: "DECLARED" })
      .run();
  }
}

export function settleDeclaration(tx: Transaction, task: Task, command: string, state: "ADOPTED" | "DROPPED"): void {
  tx.db
    .update(declaredChecks)
    .set({ state })
    .where(and(eq(declaredChecks.taskId, task.id), eq(declaredChecks.command, command)))
    .run();
}

function declarationsOf({ db }: Reader, task: Task): DeclaredCheck[] {
  return db
    .select()
    .from(declaredChecks)
    .where(eq(declaredChecks.taskId, task.id))
    .orderBy(declaredChecks.position)
    .all();
}
