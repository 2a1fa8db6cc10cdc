import { ModelError } from "../errors.ts";
import type { Engine, Turn } from "./engine.ts";
import { type ModelReply, requestReply } from "./native/model-reply.ts";
import { savePrompt, saveReply, textOf } from "./plain-transcript.ts";
import type { ModelRequest, ModelStream } from "./providers/model-stream.ts";

/** For a small question: a call with no tools and no history, whose answer is capped. `remedy` is for one that is not met. */
export function briefEngine(stream: ModelStream, maxOutputTokens: number, remedy: string): Engine {
  /** Only a model that was seen to reason is told not to, since others may refuse the option. */
  async function askWithoutReasoning(request: ModelRequest, turn: Turn): Promise<ModelReply> {
    const problem = `The model spent all of its ${maxOutputTokens} tokens on reasoning`;
    const reply = await requestReply(stream, { ...request, avoidReasoning: true }, turn).catch((error) => {
      if (!(error instanceof ModelError)) throw error;

      throw new ModelError(`${problem}, and a call without it failed. ${error.message} ${remedy}`);
    });
    if (wasSpentReasoning(reply)) throw new ModelError(`${problem}, also when told not to. ${remedy}`);

    return reply;
  }

  return async (turn) => {
    const question = textOf(savePrompt(turn).at(-1));
    const request: ModelRequest = {
      prompt: [
        { role: "system", content: turn.instructions },
        { role: "user", content: [{ type: "text", text: question }] },
      ],
      maxOutputTokens,
    };

    const first = await requestReply(stream, request, turn);
    const { text, cut } = wasSpentReasoning(first) ? await askWithoutReasoning(request, turn) : first;
    if (cut) throw new ModelError(`The model had not answered within ${maxOutputTokens} tokens. ${remedy}`);

    saveReply(turn, text);
    if (text) turn.emit({ type: "message", text });

    return { reply: text };
  };
}

/** Some providers keep the reasoning to themselves, and then nothing at all arrives. */
function wasSpentReasoning({ cut, text, reasoning, thinking }: ModelReply): boolean {
  return cut && (text === "" || reasoning !== "" || thinking !== "");
}
