import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import type { Tool } from "../tools/tool.ts";

/** As much of a JSON string as can be decoded: it stops at the closing quote, or at half an escape. */
const DECODABLE = /^(?:[^"\\\p{Cc}]+|\\u[\da-fA-F]{4}|\\["\\/bfnrt])*/u;

/** The argument is looked for only this far into a call, so that a long call costs no more than its length. */
const MAX_LEAD_CHARS = 4096;

/** Shows a call's `spokenArgument` as it arrives. This is only a preview: the tool gets the call once it is whole. */
export function showSpokenArguments(
  tools: readonly Tool[],
  show: (text: string) => void,
): (part: LanguageModelV3StreamPart) => void {
  let call: { id: string; opening: RegExp | null; pending: string } | undefined;

  return (part) => {
    if (part.type === "tool-input-start") {
      const argument = tools.find(({ name }) => name === part.toolName)?.spokenArgument;
      if (argument) call ??= { id: part.id, opening: new RegExp(`"${argument}"\\s*:\\s*"`), pending: "" };
    }
    if (part.type !== "tool-input-delta" || part.id !== call?.id || call.pending.length > MAX_LEAD_CHARS) return;

    call.pending += part.delta;

    if (call.opening) {
      const found = call.opening.exec(call.pending);
      if (!found) return;

      // The blank line parts it from anything that the model said first.
      call = { ...call, opening: null, pending: `\\n\\n${call.pending.slice(found.index + found[0].length)}` };
    }

    const whole = DECODABLE.exec(call.pending)?.[0] ?? "";
    call.pending = call.pending.slice(whole.length);
    if (whole) show(JSON.parse(`"${whole}"`));
  };
}
