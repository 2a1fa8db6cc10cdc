import { and, eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { readingTools, writingTools } from "../agents/tools/file-tools.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { declarationTools } from "../checks/declare-tool.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { commandTools } from "../commands/command-tools.ts";
import { catchUpWithCandidate } from "../integration/catch-up.ts";
import { attachmentsFor, revisionBriefing } from "../pulls/background.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor } from "../team/profiles.ts";
import { dependencyBriefing } from "./dependency-work.ts";
import developerPrompt from "./developer.md?raw";
import { worktreeOf } from "./prepare-step.ts";
import { developStage, enqueueStage, pinStage, subjectOf } from "./stages.ts";

/** The developer's turn in the task's worktree. Its last reply is the delivery's summary. */
export const developHandler: StepHandler = handleStep(developStage, async (context, { handOff, continuation }) => {
  await catchUpWithCandidate(context);

  const { task } = subjectOf(context);
  const folder = worktreeOf(task).path;
  const profile = task.configuration.developer;

  const continues = continuation
    ? Runs.last(context.store, and(eq(runs.taskId, task.id), eq(runs.kind, "DEVELOPMENT")))
    : undefined;
  const agent = openAgentRun(context, { kind: "DEVELOPMENT", profile, engine: engineFor(context, profile), continues });

  const { reply } = await agent.takeTurn({
    instructions: instructionsFor(developerPrompt, profile),
    // The assignment is repeated on a retry, because the earlier run may have stopped before saving it.
    prompt: agent.resumed
      ? null
      : paragraphs(
          assignment(task),
          revisionBriefing(context.store, task),
          await dependencyBriefing(context.store, task),
          handOff,
          continuation,
        ),
    attachments: promptFiles(context, attachmentsFor(context.store, task)),
    folder,
    tools: developerTools(context, task, agent.run, folder),
  });

  return (tx) => enqueueStage(tx, Tasks.update(tx, task.id, { summary: reply }, "task.updated"), pinStage, {});
});

function assignment({ goal, configuration: { setupCommand, checks } }: Task): string {
  return paragraphs(
    quoted("task", goal),
    setupCommand && `Set-up has already run here: ${setupCommand}`,
    checks.length > 0 &&
      `The server will run these checks on your work:\n${checks.map(({ command }) => `- ${command}`).join("\n")}`,
  );
}

function developerTools(context: StepContext, task: Task, run: Run, folder: string): Tool[] {
  return [
    ...readingTools(folder),
    ...writingTools(folder),
    ...commandTools(context, task, run, folder),
    ...declarationTools(context, task, run),
  ];
}
