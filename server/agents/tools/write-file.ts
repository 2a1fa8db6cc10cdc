import * as z from "zod";
import { limits } from "../../limits.ts";
import { defineFileTool, pathArgument } from "./define-file-tool.ts";
import { locate, nullIfMissing, readStoredFile, storeFile } from "./file-access.ts";
import { countChangedLines } from "./line-counts.ts";
import { BOM } from "./text-edit.ts";
import type { Tool } from "./tool.ts";

const input = z.object({
  path: pathArgument.describe("Relative to the project root"),
  content: z.string().max(limits.maxEditedFileBytes).describe("The file's whole text"),
});

export function writeFileTool(folder: string): Tool {
  return defineFileTool({
    name: "write_file",
    description:
      "Create a file, with any missing folders, or replace all of one. To change part of a file, use edit_file.",
    input,
    subject: ({ path }) => path,

    async run({ path, content }) {
      const { absolute } = await locate(folder, path);
      const previous = await readStoredFile(absolute, path).catch(nullIfMissing);
      const before = previous?.bytes.toString() ?? "";
      const after = inStyleOf(before, content);

      await storeFile(absolute, after, previous);

      return { output: `${previous ? "Replaced" : "Created"} ${path}.`, edit: countChangedLines(before, after) };
    },
  });
}

/** A model sees neither a byte-order mark nor CRLF, so it cannot mean to drop them. */
function inStyleOf(before: string, content: string): string {
  const usesCrlf = before.includes("\r\n") && !/(?<!\r)\n/.test(before);
  const mark = before.startsWith(BOM) && !content.startsWith(BOM) ? BOM : "";

  return mark + (usesCrlf ? content.replace(/\r?\n/g, "\r\n") : content);
}
