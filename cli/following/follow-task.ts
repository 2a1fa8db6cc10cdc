import type { Api } from "../client/api.ts";
import { indented } from "../terminal/layout.ts";
import { say, showProgress } from "../terminal/output.ts";
import { answerGate } from "./answer-gate.ts";

interface TaskEvent {
  kind: string;
  detail: string | null;
  task: { state: string; stage: string };
  node: {
    gateId?: string;
    gateStatus?: string;
    toolName?: string | null;
    activityKind?: string;
    text?: string;
  };
}

const TASK_EVENTS = `subscription ($after: String!, $taskId: ID!) {
  events(after: $after, taskId: $taskId) {
    kind
    detail
    task { state stage }
    node {
      ... on Gate { gateId: id gateStatus: status }
      ... on Activity { activityKind: kind toolName text }
    }
  }
}`;

const SETTLING_EVENTS = [
  "task.awaitingAcceptance",
  "task.needsInput",
  "task.failed",
  "task.cancelled",
  "task.abandoned",
  "task.completed",
  "task.recoveryRequired",
];

const STAGE_LINES: Record<string, string> = {
  PREPARE: "Preparing the worktree",
  DEVELOP: "Developing",
  PIN: "Pinning the delivery",
  INTEGRATE: "Integrating with the target, which has moved",
  CHECK: "Running the checks",
  REVIEW: "Reviewing",
  LAND: "Merging",
};

/** Shows a task's progress and answers its gates, until it needs more than a command line can give. */
export async function followTask(api: Api, taskId: string, after: string): Promise<void> {
  let shownStage = "";
  let shownWait = "";
  const questions = new Map<string, AbortController>();
  let asking = Promise.resolve();

  try {
    for await (const { events: event } of api.subscribe<{ events: TaskEvent }>(TASK_EVENTS, { after, taskId })) {
      const { kind, detail, task, node } = event;
      if (SETTLING_EVENTS.includes(kind)) return;

      if (kind === "task.waitChanged" && detail && detail !== shownWait) {
        shownWait = detail;
        showProgress(`Waiting: ${detail}`);
        shownStage = "";
      }

      if (task.stage !== shownStage && task.state === "RUNNING") {
        shownStage = task.stage;
        showProgress(`${STAGE_LINES[task.stage]}…`);
      }

      if (kind === "activity.created" && node.activityKind === "TOOL") say(indented(`${node.toolName} ${node.text}`));
      if (kind === "activity.created" && node.activityKind === "NOTICE") say(indented(node.text ?? ""));

      // The gate may be answered in the browser while the terminal is still asking.
      const { gateId = "" } = node;
      if (kind.startsWith("gate.")) questions.get(gateId)?.abort();
      if (kind === "gate.created" && node.gateStatus === "PENDING") {
        const question = new AbortController();
        questions.set(gateId, question);
        asking = asking.then(() => answerGate(api, gateId, question.signal));
      }
    }
  } finally {
    for (const question of questions.values()) question.abort();
  }
}
