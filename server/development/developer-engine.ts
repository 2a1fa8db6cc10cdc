import type { Engine } from "../agents/engine.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Project } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { hasUnsentSteering, takeSteering } from "../tasks/steering.ts";
import { worktreeOf } from "../tasks/worktree.ts";
import { engineFor } from "../team/engines.ts";
import { equip } from "../team/equip.ts";
import { workplaceOf } from "./one-shot-task.ts";

/** The developer's engine, with all that the project and the workspace give it, and open to the user's steering. */
export function developerEngine(context: StepContext, task: Task, project: Project): Promise<Engine> {
  const profile = task.configuration.developer;
  const bare = engineFor(context, profile, workplaceOf(context, profile));

  const steering = () => (hasUnsentSteering(context.store, task) ? context.commit((tx) => takeSteering(tx, task)) : []);
  const steered: Engine = (turn) => bare({ ...turn, takeSteering: steering });

  return equip(profile.engine === "NATIVE" ? steered : bare, context, {
    profile,
    project,
    commit: worktreeOf(task).baseCommit,
  });
}
