import * as z from "zod";
import { quoted } from "../agents/quoting.ts";
import { defineTool } from "../agents/tools/define-tool.ts";
import type { Tool } from "../agents/tools/tool.ts";
import type { Original } from "../agreements/queries.ts";
import { splitByBytes } from "./bytes.ts";
import { originalText } from "./wording.ts";

/** Reads the versions that a run was given, whatever the user has changed since. A page fits the room's models. */
export function agreementTools(originals: readonly Original[], pageBytes: number): Tool[] {
  if (originals.length === 0) return [];

  const tool = defineTool({
    name: "read_agreements",
    description: "Read the user's agreements as written: one by number, or all.",
    input: z.object({ number: z.int().optional(), page: z.int().min(1).optional() }),
    subject: ({ number }) => (number === undefined ? "all" : `agreement ${number}`),
    run({ number, page = 1 }) {
      const chosen = originals.filter(({ agreementNumber }) => number === undefined || agreementNumber === number);
      if (chosen.length === 0) {
        const numbers = originals.map(({ agreementNumber }) => agreementNumber).join(", ");
        return { output: `You were given no agreement ${number}. Yours are: ${numbers}.`, failed: true };
      }

      const pages = splitByBytes(chosen.map(originalText).join("\n\n"), pageBytes);
      const text = pages[page - 1];
      if (text === undefined) return { output: `The last page is ${pages.length}.`, failed: true };

      const more = page < pages.length ? `\n[Page ${page} of ${pages.length}. Call again with page ${page + 1}.]` : "";
      return { output: quoted("agreements", text) + more };
    },
  });

  return [tool];
}
