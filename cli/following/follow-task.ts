import type { Api } from "../client/api.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskStage } from "../generated/graphql.ts";
import { indented } from "../terminal/layout.ts";
import { say, showProgress } from "../terminal/output.ts";
import { answerGate } from "./answer-gate.ts";

const TASK_EVENTS = graphql(`
  subscription TaskEvents($after: String!, $taskId: ID!) {
    events(after: $after, taskId: $taskId) {
      kind
      detail
      task { state stage }
      node {
        __typename
        ... on Gate { id status }
        ... on Activity { kind toolName text }
      }
    }
  }
`);

const SETTLING_EVENTS = [
  "task.awaitingAcceptance",
  "task.needsInput",
  "task.failed",
  "task.cancelled",
  "task.abandoned",
  "task.completed",
  "task.recoveryRequired",
];

const STAGE_LINES: Record<TaskStage, string> = {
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
    for await (const { events: event } of api.subscribe(TASK_EVENTS, { after, taskId })) {
      const { kind, detail, task, node } = event;
      if (SETTLING_EVENTS.includes(kind)) return;

      if (kind === "task.waitChanged" && detail && detail !== shownWait) {
        shownWait = detail;
        showProgress(`Waiting: ${detail}`);
        shownStage = "";
      }

      if (task?.state === "RUNNING" && task.stage !== shownStage) {
        shownStage = task.stage;
        showProgress(`${STAGE_LINES[task.stage]}…`);
      }

      if (kind === "activity.created" && node?.__typename === "Activity") {
        if (node.kind === "TOOL") say(indented(`${node.toolName} ${node.text}`));
        if (node.kind === "NOTICE") say(indented(node.text));
      }

      if (node?.__typename !== "Gate") continue;

      // The gate may be answered in the browser while the terminal is still asking.
      questions.get(node.id)?.abort();
      if (kind === "gate.created" && node.status === "PENDING") {
        const question = new AbortController();
        questions.set(node.id, question);
        asking = asking.then(() => answerGate(api, node.id, question.signal));
      }
    }
  } finally {
    for (const question of questions.values()) question.abort();
  }
}
