import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { defineFileTool, pathArgument } from "./define-file-tool.ts";
import { FileRefusal, isBinary, locate, readStoredFile, storeFile } from "./file-access.ts";
import { countChangedLines } from "./line-counts.ts";
import { editText } from "./text-edit.ts";
import type { Tool } from "./tool.ts";

const input = z.object({
  path: pathArgument.describe("Relative to the project root"),
  old_text: z.string().min(1).describe("Copied exactly from the file, without line numbers"),
  new_text: z.string().describe("What takes its place"),
  replace_all: z.boolean().optional().describe("Replace every match"),
});

export function editFileTool(folder: string): Tool {
  return defineFileTool({
    name: "edit_file",
    description:
      "Replace text in a file that you have read. old_text must match in exactly one place, " +
      "so include enough of the lines around it. Line endings are kept for you.",
    input,
    subject: ({ path }) => path,

    async run({ path, old_text, new_text, replace_all = false }) {
      const { absolute } = await locate(folder, path);
      const file = await readStoredFile(absolute, path);

      if (!isUtf8(file.bytes) || isBinary(file.bytes)) {
        throw new FileRefusal(`${path} is not UTF-8 text, and an edit could damage it. It is unchanged.`);
      }

      const before = file.bytes.toString();
      const { text, places, exact } = editText(before, { oldText: old_text, newText: new_text, all: replace_all });

      await storeFile(absolute, text, file);

      const where = places === 1 ? "" : ` in ${places} places`;
      const caution = exact ? "" : " old_text matched only with whitespace ignored, so check the indentation.";

      return { output: `Edited ${path}${where}.${caution}`, edit: countChangedLines(before, text) };
    },
  });
}
