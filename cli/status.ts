import { describeGate } from "./approve.ts";
import { visit } from "./attach.ts";
import { indented, lines, oneLine, section } from "./layout.ts";
import type { OutputOptions } from "./options.ts";
import { describeTask } from "./tasks.ts";
import { printResult } from "./terminal.ts";
import { readPendingGates } from "./views/gates.ts";
import { readTasks, type TaskSummary } from "./views/tasks.ts";

const UNDER_WAY = "states: [WAITING_FOR_DEPENDENCY, QUEUED, RUNNING, STOPPING]";
const SHOWN_TASKS = 50;

export function showStatus({ data, json }: OutputOptions): Promise<void> {
  return visit(data, "read", async (api) => {
    const [{ workspace }, underWay, needsYou, gates] = await Promise.all([
      api.query<{ workspace: { dataFolder: string; defaultModel: { name: string } | null } }>(
        "{ workspace { dataFolder defaultModel { name } } }",
      ),
      readTasks(api, UNDER_WAY, SHOWN_TASKS),
      readTasks(api, "needsUser: true", SHOWN_TASKS),
      readPendingGates(api),
    ]);

    const status = {
      dataFolder: workspace.dataFolder,
      server: api.isHosted ? null : api.url,
      model: workspace.defaultModel?.name ?? null,
      underWay: underWay.tasks,
      needsYou: needsYou.tasks,
      gates,
      hasMore: underWay.hasMore || needsYou.hasMore,
    };

    const text = lines(
      `Workspace: ${status.dataFolder}`,
      `Server: ${status.server ?? "none is running, so no task moves. `wardroom serve` starts one."}`,
      `Model: ${oneLine(status.model ?? "none is connected")}`,
      section("Under way", lines(...status.underWay.map(withReason))),
      section("Needs you", lines(...status.needsYou.map(withReason))),
      section("Waiting for your answer", lines(...gates.map(describeGate))),
      status.hasMore && "\nThere are older tasks too. `wardroom task list` shows a project's.",
      status.needsYou.length + gates.length === 0 && "\nNothing needs you.",
    );
    printResult(status, json, text);
  });
}

function withReason(task: TaskSummary): string {
  return lines(describeTask(task), task.reason && indented(task.reason));
}
