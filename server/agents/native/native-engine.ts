import type { Engine, EngineEvent, TranscriptMessage, Turn, TurnResult } from "../engine.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import { type ModelRequest, type ModelStream, modelStream } from "../providers/model-stream.ts";
import { type ModelReply, requestReply } from "./model-reply.ts";
import { callFinished, callStarted, callsClosed, runCall } from "./tool-calls.ts";
import { type Call, lastReplyText, reminderMessage, replyMessage, unansweredCalls, userMessage } from "./transcript.ts";
import { repetitionFailure, requireStepLeft } from "./turn-limits.ts";

const INTERRUPTED = "This call was interrupted, and may or may not have taken effect. Check before you repeat it.";
const NOT_RUN = "This call was not run, because the turn ended before it.";
const CUT_OFF = "The output limit cut your reply off. Go on with a tool call, or give your whole reply again, shorter.";

/** Events wait here until the next slow or lasting step, since every save is a disk sync. */
interface Journal {
  transcript: TranscriptMessage[];
  add(...events: EngineEvent[]): void;
  save(): void;
}

/** Wardroom's own loop: call the model, run the tools that it asks for, and repeat until it is done. */
export function nativeEngine(endpoint: Endpoint, modelName: string): Engine {
  const stream = modelStream(endpoint, modelName);

  return (turn) => runTurn(stream, turn);
}

async function runTurn(stream: ModelStream, turn: Turn): Promise<TurnResult> {
  turn.signal.throwIfAborted();

  const journal = openJournal(turn);
  const { transcript } = journal;

  if (turn.prompt !== null) {
    journal.add(...callsClosed(turn, unansweredCalls(transcript), INTERRUPTED));
    journal.add({ type: "transcript", message: userMessage(turn.prompt) });
  }

  for (;;) {
    const endedByTool = await answerCalls(turn, journal, unansweredCalls(transcript));

    journal.save();

    if (endedByTool || transcript.at(-1)?.role === "assistant") {
      return { reply: lastReplyText(transcript) };
    }

    requireStepLeft(transcript);

    const reply = await requestReply(stream, requestFor(turn, transcript), turn, (call) =>
      journal.add({ type: "model-call", call }),
    );

    journal.add(...replyEvents(reply, transcript));
  }
}

/** Runs calls in order, and says whether one of them ended the turn. */
async function answerCalls(turn: Turn, journal: Journal, calls: Call[]): Promise<boolean> {
  for (const [index, call] of calls.entries()) {
    if (!turn.signal.aborted) {
      journal.add(callStarted(turn, call));
    }

    journal.save();
    turn.signal.throwIfAborted();

    const result = await runCall(turn, call);
    const repetition = result.endsTurn ? null : repetitionFailure(journal.transcript, call);

    journal.add(...callFinished(call, result));

    if (result.endsTurn || repetition) {
      journal.add(...callsClosed(turn, calls.slice(index + 1), NOT_RUN));
      journal.save();

      if (repetition) {
        throw repetition;
      }

      return true;
    }
  }

  return false;
}

function requestFor(turn: Turn, transcript: TranscriptMessage[]): ModelRequest {
  return {
    prompt: [{ role: "system", content: turn.instructions }, ...transcript],
    tools: turn.tools.map(({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      inputSchema: parameters,
    })),
  };
}

function replyEvents(reply: ModelReply, transcript: TranscriptMessage[]): EngineEvent[] {
  const reasoning = `${reply.reasoning}\n\n${reply.thinking}`.trim();
  const events: EngineEvent[] = [{ type: "transcript", message: replyMessage(reply, transcript) }];

  if (reasoning) {
    events.push({ type: "reasoning", text: reasoning });
  }

  if (reply.cut && reply.calls.length === 0) {
    events.push({ type: "notice", text: "The model's output limit cut its reply off." });
    events.push({ type: "transcript", message: reminderMessage(CUT_OFF) });
  } else if (reply.text) {
    events.push({ type: "message", text: reply.text });
  }

  return events;
}

function openJournal(turn: Turn): Journal {
  const transcript = [...turn.history];
  const unsaved: EngineEvent[] = [];

  return {
    transcript,
    add(...events) {
      unsaved.push(...events);
      transcript.push(...events.flatMap((event) => (event.type === "transcript" ? event.message : [])));
    },
    save() {
      if (unsaved.length > 0) {
        turn.emit(...unsaved.splice(0));
      }
    },
  };
}
