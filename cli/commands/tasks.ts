import { visit } from "../client/attach.ts";
import { CANCEL_TASK } from "../client/mutations.ts";
import { describeGate, describeTask } from "../terminal/descriptions.ts";
import { lines, oneLine, section, table } from "../terminal/layout.ts";
import { printResult, say } from "../terminal/output.ts";
import { standings } from "../terminal/words.ts";
import type { OutputOptions } from "../usage/options.ts";
import type { ProjectOptions } from "../views/projects.ts";
import { readProjectTasks, readTask, requireTaskId, summarizeTask } from "../views/tasks.ts";

type Options = OutputOptions & ProjectOptions;

export function listTasks(options: Options & { needsYou?: boolean; limit: number }): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const result = await readProjectTasks(api, options, options.limit);
    const rows = result.tasks.map(({ number, standing, pullRequest, title }) => [
      number,
      standings[standing],
      pullRequest,
      title,
    ]);

    printResult(result, options.json, table(["TASK", "STATE", "PR", "TITLE"], rows, "There are no such tasks."));
    if (result.hasMore && !options.json) say("There are older ones. Raise --limit to see them.");
  });
}

export function showTask(number: number, options: Options): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const task = await readTask(api, options, number);
    const text = lines(
      describeTask(task),
      `By ${oneLine(task.developer)}, for ${task.targetBranch}${task.pullRequest ? `, as pull request ${task.pullRequest}` : ""}`,
      task.worktree && `Worktree: ${task.worktree}`,
      section("Why", task.reason),
      section("Waiting for your answer", lines(...task.gates.map(describeGate))),
      section("Goal", task.goal),
      section("The developer's summary", task.summary),
    );

    printResult({ task }, options.json, text);
  });
}

export function cancelTask(number: number, options: Options): Promise<void> {
  return visit(options.data, "join", async (api) => {
    const id = await requireTaskId(api, options, number);
    const task = summarizeTask(await api.mutate(CANCEL_TASK, { id }));

    printResult({ task }, options.json, describeTask(task));
  });
}
