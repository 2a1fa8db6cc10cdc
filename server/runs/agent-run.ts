import { and, eq } from "drizzle-orm";
import type { Engine, EngineEvent, Turn, TurnResult } from "../agents/engine.ts";
import { rowsOf } from "../store/rows.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import {
  Activities,
  type Activity,
  activities,
  type Run,
  type RunKind,
  Runs,
  runs,
  transcriptMessages,
} from "../tables/runs.ts";
import { requireBudgets } from "./budgets.ts";
import { recordCall, rejectLastCall } from "./model-calls.ts";
import { permittedTools, requirePermitted } from "./permissions.ts";
import type { StepContext } from "./step-context.ts";
import { withinTimeLimit } from "./time-limit.ts";

export interface AgentRunSpec {
  kind: RunKind;
  profile: Profile;
  engine: Engine;
  /** An earlier run whose conversation this one carries on. */
  continues?: Run;
}

export interface AgentRun {
  run: Run;
  /** It was suspended at a gate, and its turn goes on without a new prompt. */
  resumed: boolean;
  takeTurn(
    turn: Pick<Turn, "instructions" | "prompt" | "attachments" | "folder" | "job" | "tools">,
  ): Promise<TurnResult>;
}

/** Starts a step's agent run, or picks up its suspended one. It ends with the step. */
export function openAgentRun(context: StepContext, { kind, profile, engine, continues }: AgentRunSpec): AgentRun {
  const { store, live, fence } = context;
  const { id: stepId, roomId, projectId, taskId } = context.step;
  const { memberId, modelId, modelName } = profile;
  const { commit } = store.writer({ kind: "MEMBER", id: memberId }, { fence });

  requirePermitted(profile, kind, projectId);

  const suspended = Runs.last(store, and(eq(runs.stepId, stepId), eq(runs.status, "WAITING")));
  const conversationId = continues && conversationOf(continues);
  const values = { stepId, roomId, projectId, taskId, kind, memberId, modelId, modelName, conversationId };
  const run = commit((tx) =>
    suspended
      ? Runs.update(tx, suspended.id, { status: "RUNNING" }, "run.updated")
      : Runs.create(tx, { ...values, status: "RUNNING" }, "run.created"),
  );

  function emit(...events: EngineEvent[]): void {
    const lasting = events.filter((event) => event.type !== "delta");
    if (lasting.length > 0) {
      // A call that a cancel broke off has still been paid for, so its record alone passes the fence.
      const save = lasting.every(({ type }) => type === "model-call")
        ? store.writer({ kind: "SERVER" }).commit
        : commit;

      save((tx) => {
        for (const event of lasting) record(tx, run, event);
      });
      live.clear(run.id);
    }

    for (const event of events) if (event.type === "delta") live.append(run.id, event.channel, event.text);
  }

  let isResuming = suspended !== undefined;

  function takeTurn(turn: Parameters<AgentRun["takeTurn"]>[0]): Promise<TurnResult> {
    const prompt = isResuming ? null : turn.prompt;
    isResuming = false;

    const tools = permittedTools(profile, turn.tools);
    const beforeCall = () => requireBudgets(context, profile, run);

    return withinTimeLimit(context, profile, run, (signal) =>
      engine({ ...turn, prompt, tools, history: historyOf(store, run), signal, beforeCall, emit }),
    ).finally(async () => {
      // Nothing may still be writing when the turn's files are pinned.
      await Promise.all([...context.background].map((command) => command.stop()));
      live.clear(run.id);
    });
  }

  return { run, resumed: suspended !== undefined, takeTurn };
}

function conversationOf(run: Run): number {
  return run.conversationId ?? run.id;
}

function historyOf(reader: Reader, run: Run): Turn["history"] {
  return rowsOf(transcriptMessages)
    .where(reader, eq(transcriptMessages.conversationId, conversationOf(run)))
    .map(({ message }) => message);
}

function record(tx: Transaction, run: Run, event: Exclude<EngineEvent, { type: "delta" }>): unknown {
  const { id: runId, roomId, projectId, taskId } = run;
  const add = (values: Pick<Activity, "kind" | "text"> & Partial<Activity>) =>
    Activities.create(tx, { runId, roomId, projectId, taskId, status: "SUCCEEDED", ...values }, "activity.created");
  const findCall = (callId: string) =>
    Activities.last(tx, and(eq(activities.runId, runId), eq(activities.callId, callId)));

  switch (event.type) {
    case "model-call":
      return recordCall(tx, run, event.call);
    case "transcript":
      return rowsOf(transcriptMessages).append(tx, { conversationId: conversationOf(run), message: event.message });
    case "message":
      return add({ kind: "MESSAGE", text: event.text });
    case "reasoning":
      return add({ kind: "REASONING", text: event.text });
    case "notice":
      return add({ kind: "NOTICE", text: event.text });
    case "tool-started": {
      const { callId, name, subject } = event;
      return findCall(callId) ?? add({ kind: "TOOL", status: "RUNNING", text: subject, callId, toolName: name });
    }
    case "tool-finished": {
      const call = findCall(event.callId);
      const { output, failed, edit, rejectsReply } = event.result;
      if (rejectsReply) rejectLastCall(tx, run, output);

      const changes = { status: failed ? "FAILED" : "SUCCEEDED", output, ...edit } as const;
      return call && Activities.update(tx, call.id, changes, "activity.updated");
    }
  }
}
