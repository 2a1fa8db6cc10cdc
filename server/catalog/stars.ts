import { and, eq, isNull } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import { profileRefusal } from "../runs/permissions.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { Stars, stars } from "../tables/catalog.ts";
import { type Project, Projects } from "../tables/projects.ts";

/** Gives an agent's star or, without one, the user's. A second from the same giver changes nothing. */
export function starProject(tx: Transaction, projectId: number, giver?: Profile): Project {
  const project = Projects.get(tx, projectId);
  const refusal = giver && profileRefusal(giver, "STAR", projectId);
  if (refusal) throw new InvalidStateError(refusal);

  const byGiver = giver ? eq(stars.agentId, giver.agentId) : isNull(stars.agentId);
  if (!Stars.last(tx, and(eq(stars.projectId, projectId), byGiver))) {
    Stars.create(tx, { projectId, agentId: giver?.agentId }, "star.created");
  }

  return project;
}

/** Takes the user's star back, if they gave one. */
export function unstarProject(tx: Transaction, projectId: number): Project {
  const project = Projects.get(tx, projectId);
  const removed = tx.db
    .delete(stars)
    .where(and(eq(stars.projectId, projectId), isNull(stars.agentId)))
    .run();

  return removed.changes > 0 ? Projects.announce(tx, project, "project.unstarred") : project;
}
