import { existsSync } from "node:fs";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { readingTools, writingTools } from "../agents/tools/file-tools.ts";
import { commandTools } from "../commands/command-tools.ts";
import { taskBriefing } from "../context/briefing.ts";
import { InvalidStateError } from "../errors.ts";
import { limits } from "../limits.ts";
import { isUnfrozen } from "../pulls/facts.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import { type Integration, Integrations } from "../tables/integrations.ts";
import type { Task } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { resolveStage, subjectOf } from "../tasks/stages.ts";
import { engineFor } from "../team/engines.ts";
import { equip } from "../team/equip.ts";
import { instructionsFor } from "../team/profiles.ts";
import { pinResolution, recordCandidate } from "./freeze.ts";
import { afterwards, handOverConflicts } from "./integrate-step.ts";
import resolverPrompt from "./resolver.md?raw";

/** The developer's turn at an integration's conflicts. Its result is frozen under the same rules as the user's. */
export const resolveHandler: StepHandler = handleStep(resolveStage, async (context, input) => {
  const { task, project } = subjectOf(context);
  const integration = Integrations.get(context.store, input.integrationId);
  const { id, worktreePath: folder, targetCommit } = integration;
  if (!isUnfrozen(integration) || folder === null || targetCommit === null) return afterwards(context, id);

  requireWorktree(folder);

  const profile = task.configuration.developer;
  const engine = await equip(engineFor(context, profile), context, { profile, project, commit: targetCommit });
  const agent = openAgentRun(context, { kind: "DEVELOPMENT", profile, engine });
  const room = await taskBriefing(context, task, agent.run);
  const { reply } = await agent.takeTurn({
    instructions: instructionsFor(resolverPrompt, profile),
    prompt: agent.resumed ? null : paragraphs(room.text, briefing(task, integration, input.instructions)),
    folder,
    job: { kind: "DEVELOP" },
    tools: [
      ...readingTools(folder),
      ...writingTools(folder),
      ...commandTools(context, task, agent.run, folder),
      ...room.tools,
    ],
  });

  requireWorktree(folder);
  const result = await pinResolution(context.store, integration).catch((error) => {
    if (error instanceof InvalidStateError) return error;
    throw error;
  });

  return (tx) => {
    if (reply.trim() !== "") postTaskMessage(tx, task, { author: { kind: "MEMBER", id: task.memberId }, body: reply });

    if (result instanceof InvalidStateError)
      handOverConflicts(tx, id, `${profile.name} did not finish. ${result.message}`);
    else recordCandidate(tx, id, result, "DEVELOPER");
  };
});

function requireWorktree(folder: string): void {
  if (existsSync(folder)) return;

  throw new StepError(
    "WORKTREE_DAMAGED",
    `The worktree ${folder} is gone. Cancel this integration, then integrate again.`,
  );
}

function briefing({ goal, targetBranch }: Task, { conflicts }: Integration, instructions: string | null): string {
  const listed = conflicts.slice(0, limits.maxListedFiles).map(({ path, kind }) => `${path} (${kind})`);

  return paragraphs(
    `Resolve the conflicts with ${targetBranch}. There are ${conflicts.length}.`,
    quoted("conflicts", listed.join("\n")),
    "The change was made for this task:",
    quoted("task", goal),
    instructions && quoted("user_instructions", instructions),
  );
}
