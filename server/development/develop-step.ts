import { and, eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { taskBriefing } from "../context/briefing.ts";
import { attachmentsFor, backgroundBriefing } from "../pulls/background.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { Runs, runs } from "../tables/runs.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { dependencyBriefing } from "../tasks/dependency-work.ts";
import { checkStage, developStage, enqueueStage, pinStage, subjectOf } from "../tasks/stages.ts";
import { hasUnsentSteering, steeredGoal, takeSteering } from "../tasks/steering.ts";
import { catchUpWithCandidate, worktreeOf } from "../tasks/worktree.ts";
import { instructionsFor } from "../team/profiles.ts";
import developerPrompt from "./developer.md?raw";
import { developerEngine } from "./developer-engine.ts";
import { developerTools } from "./developer-tools.ts";
import { unchangedDelivery } from "./unchanged-delivery.ts";

const STEERED =
  "The user added to the task, which is given above in full. Bring the files in line with it. Your reply must describe the whole change.";

/** The developer's turn in the task's worktree. Its last reply is the delivery's summary. */
export const developHandler: StepHandler = handleStep(developStage, async (context, input) => {
  const { handOff, continuation, mayStand } = input;
  await catchUpWithCandidate(context);

  const { task, project } = subjectOf(context);
  const folder = worktreeOf(task).path;
  const profile = task.configuration.developer;

  const continues = continuation
    ? Runs.last(context.store, and(eq(runs.taskId, task.id), eq(runs.kind, "DEVELOPMENT")))
    : undefined;
  const engine = await developerEngine(context, task, project);
  const agent = openAgentRun(context, { kind: "DEVELOPMENT", profile, engine, continues });
  const room = await taskBriefing(context, task, agent.run);

  // The assignment is repeated on a retry, because the earlier run may have stopped before saving it.
  async function prompt(): Promise<string> {
    const dependencies = await dependencyBriefing(context.store, task);
    context.commit((tx) => takeSteering(tx, task));

    return paragraphs(
      // A one-shot engine gets this with its surroundings, since it picks files by the names in the prompt.
      profile.engine !== "ONE_SHOT" && room.text,
      assignment(task, steeredGoal(context.store, task)),
      backgroundBriefing(context.store, task),
      dependencies,
      handOff,
      continuation,
    );
  }

  const { reply } = await agent.takeTurn({
    instructions: instructionsFor(developerPrompt, profile),
    prompt: agent.resumed ? null : await prompt(),
    attachments: promptFiles(context, attachmentsFor(context.store, task)),
    folder,
    job: { kind: "DEVELOP" },
    tools: [...developerTools(context, task, agent.run, folder), ...room.tools],
  });

  const standing = mayStand && !handOff ? await unchangedDelivery(context.store, task, project) : undefined;

  return (tx) => {
    const ended = Tasks.update(tx, task.id, { summary: reply }, "task.updated");

    // Words that came too late for this turn get one of their own.
    if (hasUnsentSteering(tx, task)) enqueueStage(tx, ended, developStage, { handOff, continuation: STEERED });
    else if (standing) enqueueStage(tx, ended, checkStage, { deliveryId: standing.id });
    else enqueueStage(tx, ended, pinStage, {});
  };
});

function assignment({ configuration: { setupCommand, checks } }: Task, goal: string): string {
  return paragraphs(
    quoted("task", goal),
    setupCommand && `Set-up has already run here: ${setupCommand}`,
    checks.length > 0 &&
      `The server will run these checks on your work:\n${checks.map(({ command }) => `- ${command}`).join("\n")}`,
  );
}
