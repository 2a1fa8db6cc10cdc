import type { Engine } from "../agents/engine.ts";
import { withMcpServers } from "../mcp/with-mcp-servers.ts";
import { permits } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import { skillsAt } from "../skills/catalog.ts";
import { withSkills } from "../skills/with-skills.ts";
import type { Profile } from "../tables/agents.ts";
import type { Project } from "../tables/projects.ts";
import { withProjectGuide } from "./project-guide.ts";

/** Gives an engine the guide and the skills that a commit holds, and the workspace's MCP servers. */
export async function equip(
  engine: Engine,
  context: StepContext,
  { profile, project, commit }: { profile: Profile; project: Project; commit: string },
): Promise<Engine> {
  // An ACP agent brings its own guide, skills and servers, and a one-shot model has no tools.
  if (profile.engine !== "NATIVE") return engine;

  const skills = (await skillsAt(context, project, commit)).filter(({ name }) => permits(profile.skills, name));
  const equipped = withSkills(withMcpServers(engine, context, profile), skills);

  return withProjectGuide(equipped, profile, project.path, commit);
}
