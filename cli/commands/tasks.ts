import { visit } from "../client/attach.ts";
import { lines, oneLine, section, table, words } from "../terminal/layout.ts";
import { printResult, say } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { type ProjectOptions, requireNumbered, requireProject } from "../views/projects.ts";
import { readTask, readTasks, summarizeTask, TASK, type TaskNode, type TaskSummary } from "../views/tasks.ts";
import { describeGate } from "./approve.ts";

type Options = OutputOptions & ProjectOptions;

export function listTasks(options: Options & { needsYou?: boolean; limit: number }): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const { id } = await requireProject(api, options);
    const result = await readTasks(
      api,
      `projectId: "${id}" ${options.needsYou ? "needsUser: true" : ""}`,
      options.limit,
    );
    const rows = result.tasks.map(({ number, state, pullRequest, title }) => [number, state, pullRequest, title]);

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
    const { id } = await requireNumbered<{ id: string }>(api, options, { field: "task", number, selection: "id" });
    const task = summarizeTask(await api.mutate<TaskNode>("cancelTask", { id }, `... on Task { ${TASK} }`));

    printResult({ task }, options.json, describeTask(task));
  });
}

export function describeTask({ project, number, state, stage, title }: TaskSummary): string {
  const standing = state === "running" ? `running: ${stage}` : words(state);

  return `Task ${number} of ${project} (${standing}): ${oneLine(title)}`;
}
