import type { Engine, EngineEvent, ModelCallRecord, TranscriptMessage, Turn, TurnResult } from "../engine.ts";
import type { Endpoint } from "../providers/endpoint.ts";
import { type ModelStream, modelStream } from "../providers/model-stream.ts";
import { promptEvents } from "./attachments.ts";
import { withinShare } from "./context-window.ts";
import { type Journal, openJournal } from "./journal.ts";
import type { ModelReply } from "./model-reply.ts";
import { type ModelTraits, repliesWithinWindow } from "./next-reply.ts";
import { callFinished, callStarted, callsClosed, runCall } from "./tool-calls.ts";
import {
  type Call,
  lastReplyText,
  reminderMessage,
  replyMessage,
  steeringMessage,
  unansweredCalls,
} from "./transcript.ts";
import { repetitionFailure, requireStepLeft } from "./turn-limits.ts";

const INTERRUPTED = "This call was interrupted, and may or may not have taken effect. Check before you repeat it.";
const NOT_RUN = "This call was not run, because the turn ended before it.";
const CUT_OFF = "The output limit cut your reply off. Go on with a tool call, or give your whole reply again, shorter.";

const UNKNOWN_MODEL: ModelTraits = { contextTokens: null, acceptsImages: false };

/** Wardroom's own loop: call the model, run the tools that it asks for, and repeat until it is done. */
export function nativeEngine(endpoint: Endpoint, modelName: string, traits: ModelTraits = UNKNOWN_MODEL): Engine {
  const stream = modelStream(endpoint, modelName);

  return (turn) => runTurn(stream, traits, turn);
}

async function runTurn(stream: ModelStream, traits: ModelTraits, turn: Turn): Promise<TurnResult> {
  turn.signal.throwIfAborted();

  const journal = openJournal(turn);
  const { transcript } = journal;
  const nextReply = repliesWithinWindow({ stream, turn, journal }, traits);

  if (turn.prompt !== null) {
    journal.add(...callsClosed(turn, unansweredCalls(transcript), INTERRUPTED));
    journal.add(...(await promptEvents(turn.prompt, turn.attachments ?? [], transcript, traits.acceptsImages)));
  }

  for (;;) {
    const endedByTool = await answerCalls(turn, journal, unansweredCalls(transcript), traits);

    if (!endedByTool && !turn.signal.aborted) {
      journal.add(...(turn.takeSteering?.() ?? []).flatMap(steeringEvents));
    }

    journal.save();

    if (endedByTool || transcript.at(-1)?.role === "assistant") {
      return { reply: lastReplyText(transcript) };
    }

    requireStepLeft(transcript);

    const { reply, call } = await nextReply();

    journal.add(...replyEvents(reply, call, transcript));
  }
}

/** Runs calls in order, and says whether one of them ended the turn. */
async function answerCalls(turn: Turn, journal: Journal, calls: Call[], traits: ModelTraits): Promise<boolean> {
  for (const [index, call] of calls.entries()) {
    if (!turn.signal.aborted) {
      journal.add(callStarted(turn, call));
    }

    journal.save();
    turn.signal.throwIfAborted();

    const result = await runCall(turn, call);
    const repetition = result.endsTurn || result.awaited ? null : repetitionFailure(journal.transcript, call);

    journal.add(...callFinished(call, { ...result, output: withinShare(result.output, traits.contextTokens) }));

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

function steeringEvents(words: string): EngineEvent[] {
  return [
    { type: "transcript", message: steeringMessage(words) },
    { type: "notice", text: `You said: ${words}` },
  ];
}

function replyEvents(reply: ModelReply, call: ModelCallRecord, transcript: TranscriptMessage[]): EngineEvent[] {
  const reasoning = `${reply.reasoning}\n\n${reply.thinking}`.trim();
  // Some servers fill in zeros when they do not count.
  const tokens = call.tokens?.input ? call.tokens.input + call.tokens.output : null;
  const events: EngineEvent[] = [
    { type: "model-call", call },
    { type: "transcript", message: replyMessage(reply, transcript, tokens) },
  ];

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
