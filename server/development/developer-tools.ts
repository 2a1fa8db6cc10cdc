import { isGoalVouched } from "../access/vouching.ts";
import { askUserTool } from "../agents/tools/ask-user.ts";
import { readingTools, writingTools } from "../agents/tools/file-tools.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { catalogTools } from "../catalog/catalog-tools.ts";
import { declarationTools } from "../checks/declare-tool.ts";
import { commandTools } from "../commands/command-tools.ts";
import { getAnswer } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Run } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { steeredGoal } from "../tasks/steering.ts";

export function developerTools(context: StepContext, task: Task, run: Run, folder: string): Tool[] {
  const { store, folders } = context;
  const userWords = () => (isGoalVouched(store, task) ? steeredGoal(store, task).slice(task.plannedChars) : "");
  const outside = { userWords, dataFolder: folders.root };

  return [
    ...readingTools(folder, outside),
    ...writingTools(folder),
    ...commandTools(context, task, run, folder),
    ...declarationTools(context, task, run),
    ...catalogTools(context, task, folder),
    questionTool(context, run),
  ];
}

function questionTool(context: StepContext, run: Run): Tool {
  return askUserTool(async (subject, labels, key) => {
    const choices = labels.map((label, index) => ({ key: String(index + 1), label, approves: true }));
    const gate = await getAnswer(context, { kind: "QUESTION", key, subject, choices, runId: run.id });

    return {
      declined: gate.status !== "APPROVED",
      choice: choices.find((choice) => choice.key === gate.choice)?.label ?? null,
      words: gate.answer,
    };
  });
}
