import { ModelError } from "../errors.ts";
import type { Engine } from "./engine.ts";
import { requestReply } from "./native/model-reply.ts";
import { savePrompt, saveReply, textOf } from "./plain-transcript.ts";
import type { ModelStream } from "./providers/model-stream.ts";

/** For a small question: one call with no tools and no history, whose answer is capped. */
export function briefEngine(stream: ModelStream, maxOutputTokens: number): Engine {
  return async (turn) => {
    const question = textOf(savePrompt(turn).at(-1));
    const { text, cut } = await requestReply(
      stream,
      {
        prompt: [
          { role: "system", content: turn.instructions },
          { role: "user", content: [{ type: "text", text: question }] },
        ],
        maxOutputTokens,
      },
      turn,
    );
    if (cut)
      throw new ModelError(
        `The model had not answered within ${maxOutputTokens} tokens. Use one that does not reason first.`,
      );

    saveReply(turn, text);
    if (text) turn.emit({ type: "message", text });

    return { reply: text };
  };
}
