import { inArray } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { resolveObject } from "../../git-engine/trees.ts";
import type { Decisions, Neighbour, Surroundings } from "../agents/one-shot/host.ts";
import { mayCopy, recordCopy } from "../catalog/copies.ts";
import { otherProjects } from "../catalog/neighbours.ts";
import { starProject } from "../catalog/stars.ts";
import { promptOf } from "../context/briefing.ts";
import { taskSnapshot } from "../context/freeze.ts";
import { limits } from "../limits.ts";
import { generalRoom, homeRoomOf } from "../rooms/queries.ts";
import { permits } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { subjectOf } from "../tasks/stages.ts";
import type { Workplace } from "../team/one-shot.ts";

export function workplaceOf(context: StepContext, profile: Profile): Workplace {
  return {
    surroundings: () => surroundingsOf(context, profile),
    carryOut: (decisions) => carryOut(context, profile, decisions),
  };
}

async function surroundingsOf(context: StepContext, profile: Profile): Promise<Surroundings> {
  const { store } = context;
  const { task, project } = subjectOf(context);
  const others = otherProjects(store, task, profile).slice(-limits.maxOneShotProjects);

  return {
    background: promptOf(store, taskSnapshot(store, task)),
    starrable: permits(profile.capabilities, "STAR") ? [project, ...others].map(({ address }) => address) : [],
    neighbours: mayCopy(task) ? (await Promise.all(others.map(asNeighbour))).flat() : [],
  };
}

function carryOut(context: StepContext, profile: Profile, decisions: Decisions): void {
  const { task } = subjectOf(context);
  const author = { kind: "MEMBER", id: profile.memberId } as const;

  context.commit((tx) => {
    for (const copy of decisions.copies) recordCopy(tx, task, copy);
    for (const { id } of Projects.where(tx, inArray(projects.address, decisions.stars))) starProject(tx, id, profile);
    if (!decisions.changedFiles) return;

    // The task's own room gets the explanation with the delivery.
    const home = homeRoomOf(tx, task.projectId);
    if (home.id !== task.roomId) postTaskMessage(tx, task, { roomId: home.id, author, body: decisions.explanation });

    postTaskMessage(tx, task, { roomId: generalRoom(tx).id, author, body: decisions.general });
  });
}

/** Another project's missing repository is no reason to stop this one's task. */
async function asNeighbour(project: Project): Promise<Neighbour[]> {
  const { id, address, path: root, defaultBranch } = project;

  try {
    await verifyRepository(project);

    return [{ id, address, root, commit: await resolveObject(root, `refs/heads/${defaultBranch}`, "commit") }];
  } catch (error) {
    if (error instanceof RepositoryError) return [];
    throw error;
  }
}
