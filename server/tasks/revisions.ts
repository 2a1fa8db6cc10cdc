import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { archivedRefusal } from "../projects/archive.ts";
import { StepError } from "../runs/steps.ts";
import { among } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import {
  Deliveries,
  type Delivery,
  deliveries,
  type PullRequest,
  PullRequests,
  standingDeliveries,
} from "../tables/pulls.ts";
import { revisedDeliveries } from "../tables/revised-deliveries.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { dependenciesOf, isUnlandedIn } from "./dependencies.ts";

/** The pull request from whose work a new task in this project is to start. */
export function requireRevisable(
  reader: Reader,
  projectId: number,
  { revises, dependsOn }: { revises?: number | null; dependsOn?: number[] | null },
): { task: Task; pull: PullRequest; delivery: Delivery } | null {
  if (revises == null) return null;

  const pull = PullRequests.get(reader, revises);
  const task = Tasks.get(reader, pull.taskId);
  const unlanded = dependenciesOf(reader, task.id).filter((dependency) => isUnlandedIn(task.projectId, dependency));
  const problem = [
    pull.projectId !== projectId && `Pull request ${pull.number} belongs to another project.`,
    archivedRefusal(Projects.get(reader, pull.projectId)) ?? revisionRefusal(pull, unlanded),
    dependsOn?.length && "A revision starts from the work that it revises, so it cannot depend on other tasks.",
  ].find((text) => typeof text === "string");
  if (problem) throw new InvalidInputError("revises", problem);

  return { task, pull, delivery: Deliveries.last(reader, standingDeliveries(task.id)) as Delivery };
}

export function revisionRefusal({ number, state }: PullRequest, unlandedDependencies: readonly Task[]): string | null {
  const name = `Pull request ${number}`;
  if (state === "MERGED") return `${name} has landed. Start an ordinary task instead.`;

  return unlandedDependencies.length > 0 ? `${name} builds on tasks that have not landed. Merge those first.` : null;
}

export function linkRevision(tx: Transaction, task: Task, delivery: Delivery): void {
  tx.db.insert(revisedDeliveries).values({ taskId: task.id, deliveryId: delivery.id }).run();
  PullRequests.announce(tx, PullRequests.get(tx, delivery.pullRequestId), "pullRequest.revised");
}

export function revisedDelivery(reader: Reader, taskId: number): Delivery | null {
  const link = reader.db.select().from(revisedDeliveries).where(eq(revisedDeliveries.taskId, taskId)).get();

  return link ? Deliveries.get(reader, link.deliveryId) : null;
}

/** The tasks that started from these pull requests, oldest first. */
export function revisionsOf({ db }: Reader, pullRequestIds: number[]): { pullRequestId: number; task: Task }[] {
  return db
    .select({ pullRequestId: deliveries.pullRequestId, taskId: revisedDeliveries.taskId })
    .from(deliveries)
    .innerJoin(revisedDeliveries, eq(revisedDeliveries.deliveryId, deliveries.id))
    .where(among(deliveries.pullRequestId, pullRequestIds))
    .orderBy(revisedDeliveries.taskId)
    .all()
    .map(({ pullRequestId, taskId }) => ({ pullRequestId, task: Tasks.get({ db }, taskId) }));
}

/** The tasks whose work this one carries on, oldest first, ending with itself. */
export function lineageOf(reader: Reader, task: Task): Task[] {
  const revised = revisedDelivery(reader, task.id);

  return revised ? [...lineageOf(reader, Tasks.get(reader, revised.taskId)), task] : [task];
}

/** Refuses files that were judged before, so that a rejected delivery cannot come back under a new number. */
export function requireNewTree(reader: Reader, task: Task, tree: string): void {
  for (const { id } of lineageOf(reader, task).toReversed()) {
    const same = Deliveries.where(reader, eq(deliveries.taskId, id)).find((delivery) => delivery.tree === tree);
    if (!same) continue;

    const owner = id === task.id ? "" : ` of pull request ${PullRequests.get(reader, same.pullRequestId).number}`;
    throw new StepError(
      "NO_CHANGES",
      `The files are the same as in delivery ${same.number}${owner}, so there is nothing new to deliver.`,
    );
  }
}
