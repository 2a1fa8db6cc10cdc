import { createInterface } from "node:readline/promises";
import { type Api, Refusal } from "./api.ts";
import { printable, say } from "./terminal.ts";

interface TaskEvent {
  kind: string;
  task: { state: string; stage: string };
  node: {
    gateId?: string;
    gateStatus?: string;
    subject?: string;
    toolName?: string | null;
    activityKind?: string;
    text?: string;
  };
}

const TASK_EVENTS = `subscription ($after: String!, $taskId: ID!) {
  events(after: $after, taskId: $taskId) {
    kind
    task { state stage }
    node {
      ... on Gate { gateId: id gateStatus: status subject }
      ... on Activity { activityKind: kind toolName text }
    }
  }
}`;

const SETTLING_EVENTS = [
  "task.awaitingAcceptance",
  "task.needsInput",
  "task.failed",
  "task.cancelled",
  "task.completed",
  "task.recoveryRequired",
];

const STAGE_LINES: Record<string, string> = {
  PREPARE: "Preparing the worktree",
  DEVELOP: "Developing",
  PIN: "Pinning the delivery",
  CHECK: "Running the checks",
  REVIEW: "Reviewing",
};

/** Shows a task's progress and answers its gates, until it needs more than a command line can give. */
export async function followTask(api: Api, taskId: string, after: string): Promise<void> {
  let shownStage = "";
  let question = new AbortController();

  try {
    for await (const { events: event } of api.subscribe<{ events: TaskEvent }>(TASK_EVENTS, { after, taskId })) {
      const { kind, task, node } = event;
      if (SETTLING_EVENTS.includes(kind)) return;

      if (task.stage !== shownStage && task.state === "RUNNING") {
        shownStage = task.stage;
        say(`${STAGE_LINES[task.stage]}…`);
      }

      if (kind === "activity.created" && node.activityKind === "TOOL") say(`  ${node.toolName} ${node.text}`);
      if (kind === "activity.created" && node.activityKind === "NOTICE") say(`  ${node.text}`);

      // The gate may be answered in the browser while the terminal is still asking.
      if (kind.startsWith("gate.")) question.abort();
      if (kind === "gate.created" && node.gateStatus === "PENDING") {
        question = new AbortController();
        void answerGate(api, node, question.signal);
      }
    }
  } finally {
    question.abort();
  }
}

async function answerGate(
  api: Api,
  { gateId: id, subject = "" }: TaskEvent["node"],
  signal: AbortSignal,
): Promise<void> {
  try {
    const decision = process.stdin.isTTY ? await ask(subject, signal) : deny(subject);
    await api.mutate("answerGate", { id, ...decision }, "__typename");
  } catch (error) {
    if (!signal.aborted && !(error instanceof Refusal)) say(`The approval could not be sent: ${String(error)}`);
  }
}

async function ask(command: string, signal: AbortSignal): Promise<{ approve: boolean }> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));

  try {
    const ended = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
    const answer = await Promise.race([
      terminal.question(`The agent wants to run:\n  ${printable(command)}\nAllow it? [y/N] `, { signal }),
      ended,
    ]);
    return { approve: /^y(es)?$/i.test(answer.trim()) };
  } finally {
    terminal.close();
  }
}

function deny(command: string): { approve: false; answer: string } {
  say(`  Denied, as there is no terminal to ask (see --allow-commands): ${command}`);

  return { approve: false, answer: "Nobody is here to approve commands. Go on without running any." };
}
