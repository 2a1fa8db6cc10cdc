import type { Engine } from "../agents/engine.ts";
import { withMcpServers } from "../mcp/with-mcp-servers.ts";
import type { StepContext } from "../runs/step-context.ts";
import { skillsAt } from "../skills/catalog.ts";
import { withSkills } from "../skills/with-skills.ts";
import type { Project } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { engineFor } from "../team/engines.ts";
import { withProjectGuide } from "../team/project-guide.ts";
import { permits } from "../team/restrictions.ts";
import { worktreeOf } from "./prepare-step.ts";
import { hasUnsentSteering, takeSteering } from "./steering.ts";

/** The developer's engine, with all that the project and the workspace give it. */
export async function developerEngine(context: StepContext, task: Task, project: Project): Promise<Engine> {
  const profile = task.configuration.developer;
  const bare = engineFor(context, profile);

  // An ACP agent brings its own guide, skills and servers, and a one-shot model has no tools.
  if (profile.engine !== "NATIVE") return bare;

  const { baseCommit } = worktreeOf(task);
  const skills = (await skillsAt(context, project, baseCommit)).filter(({ name }) => permits(profile.skills, name));
  const steering = () => (hasUnsentSteering(context.store, task) ? context.commit((tx) => takeSteering(tx, task)) : []);
  const steered: Engine = (turn) => bare({ ...turn, takeSteering: steering });

  const equipped = withSkills(withMcpServers(steered, context, profile), skills);

  return withProjectGuide(equipped, profile, project.path, baseCommit);
}
