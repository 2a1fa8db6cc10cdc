import { isDeepStrictEqual } from "node:util";
import { ExpectedError, ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { TranscriptMessage } from "../engine.ts";
import { type Call, callsIn, currentTurn, isReminder, malformationOf } from "./transcript.ts";

/** Stops a turn that may not call the model again. */
export function requireStepLeft(transcript: readonly TranscriptMessage[]): void {
  const turn = currentTurn(transcript);

  if (turn.filter((message) => message.role === "assistant").length >= limits.maxTurnSteps) {
    throw new ExpectedError(
      `The agent reached the limit of ${limits.maxTurnSteps} steps without finishing. Ask it to go on, or split the work.`,
    );
  }

  const sinceLastResult = turn.slice(turn.findLastIndex((message) => message.role === "tool") + 1);

  if (sinceLastResult.filter(isReminder).length >= limits.maxCutReplies) {
    throw new ModelError(
      `The model's output limit cut its reply off ${limits.maxCutReplies} times in a row. Raise that limit, or choose another model.`,
    );
  }
}

/** The reason to stop, if this call ends a row of identical ones. */
export function repetitionFailure(transcript: readonly TranscriptMessage[], call: Call): ExpectedError | null {
  const calls = callsIn(currentTurn(transcript));
  const row = calls.slice(0, calls.indexOf(call) + 1).slice(-limits.maxIdenticalCalls);

  if (row.length < limits.maxIdenticalCalls || !row.every((other) => isSameCall(other, call))) {
    return null;
  }

  return new ExpectedError(
    `The agent was stopped after ${limits.maxIdenticalCalls} identical calls in a row to ${call.toolName}. Tell it what to try instead, or choose another model.`,
  );
}

function isSameCall(one: Call, other: Call): boolean {
  return (
    one.toolName === other.toolName &&
    isDeepStrictEqual(one.input, other.input) &&
    malformationOf(one)?.rawArguments === malformationOf(other)?.rawArguments
  );
}
