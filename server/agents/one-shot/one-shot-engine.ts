import { ModelError } from "../../errors.ts";
import type { Engine, Turn } from "../engine.ts";
import { savePrompt, saveReply, textOf } from "../plain-transcript.ts";
import { ask, CUT_OFF } from "./ask.ts";
import { develop } from "./develop.ts";
import type { OneShotHost } from "./host.ts";
import { review } from "./review.ts";

/** For models that cannot call tools. It does the turn's job in their place. */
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
  const { job, folder } = turn;
  if (!job) return discuss(host, turn, prompt);
  if (folder === null) throw new Error(`A turn whose job is ${job.kind} needs a folder.`);
  if (job.kind === "DEVELOP") return develop(host, turn, folder, prompt);

  await review(host, turn, folder, prompt, job.desk);

  return "";
}

async function discuss(host: OneShotHost, turn: Turn, prompt: string): Promise<string> {
  const { text, cut, record } = await ask(host, turn, { instructions: turn.instructions, prompt });

  record(null);
  if (cut) throw new ModelError(`${CUT_OFF} Ask for less, or raise that limit.`);

  return text;
}
