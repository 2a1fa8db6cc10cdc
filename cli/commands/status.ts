import { visit } from "../client/attach.ts";
import { describeStall, readStall } from "../following/stalls.ts";
import type { TasksQueryVariables } from "../generated/graphql.ts";
import { describeGate, describeRequest, describeTask } from "../terminal/descriptions.ts";
import { indented, lines, oneLine, section } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { readPendingGates } from "../views/gates.ts";
import { readOpenRequests } from "../views/requests.ts";
import { readTasks, type TaskSummary } from "../views/tasks.ts";
import { readWorkspace } from "../views/workspace.ts";

const UNDER_WAY: TasksQueryVariables = {
  states: ["WAITING_FOR_DEPENDENCY", "QUEUED", "RUNNING", "STOPPING", "AWAITING_ACCEPTANCE"],
  needsUser: false,
};
const SHOWN = 50;

export function showStatus({ data, json }: OutputOptions): Promise<void> {
  return visit(data, "read", async (api) => {
    const [workspace, underWay, needsYou, requests, gates, stall] = await Promise.all([
      readWorkspace(api),
      readTasks(
        api,
        UNDER_WAY,
        SHOWN,
        ({ state, queueState }) => state !== "AWAITING_ACCEPTANCE" || queueState !== null,
      ),
      readTasks(api, { needsUser: true }, SHOWN),
      readOpenRequests(api, SHOWN),
      readPendingGates(api),
      readStall(api),
    ]);

    const status = {
      dataFolder: workspace.dataFolder,
      server: api.isHosted ? null : api.url,
      model: workspace.defaultModel?.name ?? null,
      stall,
      underWay: underWay.tasks,
      needsYou: needsYou.tasks,
      requests: { underWay: requests.underWay, needsYou: requests.needsYou },
      gates,
      hasMore: underWay.hasMore || needsYou.hasMore || requests.hasMore,
    };

    const text = lines(
      `Workspace: ${status.dataFolder}`,
      `Server: ${status.server ?? "none is running, so no task moves. `wardroom serve` starts one."}`,
      `Model: ${oneLine(status.model ?? "none is connected")}`,
      stall !== null && `\n${describeStall(stall)}`,
      section("Under way", lines(...requests.underWay.map(describeRequest), ...status.underWay.map(withReason))),
      section("Needs you", lines(...requests.needsYou.map(describeRequest), ...status.needsYou.map(withReason))),
      section("Waiting for your answer", lines(...gates.map(describeGate))),
      status.hasMore && "\nThere are older ones too. `wardroom task list` shows a project's tasks.",
      status.needsYou.length + requests.needsYou.length + gates.length === 0 &&
        stall === null &&
        "\nNothing needs you.",
    );
    printResult(status, json, text);
  });
}

function withReason(task: TaskSummary): string {
  return lines(describeTask(task), task.reason && indented(task.reason));
}
