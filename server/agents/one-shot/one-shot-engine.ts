import { ModelError } from "../../errors.ts";
import type { Engine, Turn } from "../engine.ts";
import { savePrompt, saveReply, textOf } from "../plain-transcript.ts";
import { ask, CUT_OFF } from "./ask.ts";
import { develop } from "./develop.ts";
import type { OneShotHost } from "./host.ts";
import { review } from "./review.ts";

/** For models that cannot call tools. The turn's tools tell what is wanted, and the model never sees them. */
export function oneShotEngine(host: OneShotHost): Engine {
  return async (turn) => {
    turn.signal.throwIfAborted();

    const reply = await answer(host, turn, textOf(savePrompt(turn).at(-1)));
    saveReply(turn, reply);
    if (reply) turn.emit({ type: "message", text: reply });

    return { reply };
  };
}

async function answer(host: OneShotHost, turn: Turn, prompt: string): Promise<string> {
  if (turn.folder === null) return discuss(host, turn, prompt);

  const desk = turn.tools.find(({ name }) => name === "submit_review");
  if (!desk) return develop(host, turn, turn.folder, prompt);

  await review(host, turn, turn.folder, prompt, desk);

  return "";
}

async function discuss(host: OneShotHost, turn: Turn, prompt: string): Promise<string> {
  const { text, cut, record } = await ask(host, turn, { instructions: turn.instructions, prompt });

  record(null);
  if (cut) throw new ModelError(`${CUT_OFF} Ask for less, or raise that limit.`);

  return text;
}
