import { randomUUID } from "node:crypto";
import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { ExpectedError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { EngineEvent, Turn } from "../engine.ts";
import { isLentCall } from "./lent-tools.ts";
import { nameOf, resultOf, subjectOf, targetOf } from "./tool-calls.ts";

/** Turns an agent's updates into the events that every engine emits. */
export interface Narrator {
  follow(update: SessionUpdate): void;
  /** All that is known of a call, with this update added. */
  merge(update: ToolCallUpdate): ToolCallUpdate;
  /** Emits an event after the text that came before it. */
  emit(...events: EngineEvent[]): void;
  /** What the agent said since its last call. The next reply starts afresh. */
  takeReply(): string;
}

const PLAN_MARKS = { pending: "[ ]", in_progress: "[>]", completed: "[x]" };

export function narrate(turn: Turn, folder: string): Narrator {
  // Agents number their calls anew in each session.
  const idPrefix = randomUUID();
  const calls = new Map<string, ToolCallUpdate>();
  const shown = new Map<string, "started" | "finished" | "hidden">();
  const unsaved = { TEXT: "", REASONING: "" };
  let reply = "";

  function emit(...events: EngineEvent[]): void {
    const said: EngineEvent[] = [];
    if (unsaved.REASONING.trim()) said.push({ type: "reasoning", text: unsaved.REASONING.trim() });
    if (unsaved.TEXT.trim()) said.push({ type: "message", text: unsaved.TEXT.trim() });

    Object.assign(unsaved, { TEXT: "", REASONING: "" });
    turn.emit(...said, ...events);
  }

  function say(channel: keyof typeof unsaved, text: string): void {
    unsaved[channel] += text;
    if (channel === "TEXT") reply += text;

    if (Math.max(reply.length, unsaved[channel].length) > limits.maxReplyChars) {
      throw new ExpectedError(`The agent's reply ran past ${limits.maxReplyChars} characters, so it was stopped.`);
    }

    turn.emit({ type: "delta", channel, text });
  }

  function merge(update: ToolCallUpdate): ToolCallUpdate {
    const given = Object.entries(update).filter(([, value]) => value != null);
    const call = { ...calls.get(update.toolCallId), ...Object.fromEntries(given) } as ToolCallUpdate;
    calls.set(call.toolCallId, call);

    return call;
  }

  function followCall(update: ToolCallUpdate): void {
    const id = update.toolCallId;
    if (shown.get(id) === "finished" || shown.get(id) === "hidden") return;
    if (!calls.has(id)) reply = "";

    const call = merge(update);
    const callId = `${idPrefix}:${id}`;

    // A lent tool tells of its own calls.
    if (isLentCall(turn.tools, call)) {
      shown.set(id, "hidden");
      return;
    }

    if (!shown.has(id) && (targetOf(call, folder) !== "" || (call.status ?? "pending") !== "pending")) {
      shown.set(id, "started");
      emit({ type: "tool-started", callId, name: nameOf(call), subject: subjectOf(call, folder) });
    }

    if (call.status === "completed" || call.status === "failed") {
      shown.set(id, "finished");
      calls.delete(id);
      emit({ type: "tool-finished", callId, result: resultOf(call) });
    }
  }

  function follow(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case "agent_message_chunk":
      case "agent_thought_chunk":
        if (update.content.type === "text") {
          say(update.sessionUpdate === "agent_message_chunk" ? "TEXT" : "REASONING", update.content.text);
        }
        break;
      case "tool_call":
      case "tool_call_update":
        followCall(update);
        break;
      case "plan": {
        const steps = update.entries.map(({ status, content }) => `${PLAN_MARKS[status]} ${content}`);
        emit({ type: "notice", text: ["Plan:", ...steps].join("\n") });
        break;
      }
    }
  }

  return {
    follow,
    merge,
    emit,
    takeReply() {
      const text = reply.trim();
      reply = "";
      emit();

      return text;
    },
  };
}
