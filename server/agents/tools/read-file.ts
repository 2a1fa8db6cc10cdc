import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { defineFileTool, pathArgument } from "./define-file-tool.ts";
import { FileRefusal, isBinary, linesOf, readStoredFile } from "./file-access.ts";
import { locateForReading, type OutsideAccess } from "./named-paths.ts";
import { outputPage } from "./output-page.ts";
import type { Tool } from "./tool.ts";

const input = z.object({
  path: pathArgument.describe("Relative to the project root, or a path that the user named"),
  offset: z.int().min(0).optional().describe("First line to show, from 1"),
  limit: z.int().min(1).optional().describe("Most lines to show"),
});

export function readFileTool(folder: string, outside?: OutsideAccess): Tool {
  return defineFileTool({
    name: "read_file",
    description:
      "Read a text file. Each line follows its number and a tab, which are not part of the file. " +
      "A long file comes in pages.",
    input,
    subject: ({ path }) => path,

    async run({ path, offset, limit }) {
      const { bytes } = await readStoredFile(await locateForReading(folder, path, outside), path);

      if (isBinary(bytes)) {
        throw new FileRefusal(`${path} is binary or UTF-16, not UTF-8 text.`);
      }

      const page = outputPage(offset || 1, limit);
      const warning = isUtf8(bytes) ? "" : "[This file is not UTF-8. Its other bytes show as \uFFFD.]\n";

      for (const [index, line] of linesOf(bytes).entries()) {
        if (!page.add(`${index + 1}\t${line}`)) {
          break;
        }
      }

      return { output: warning + page.text(`${path} is empty.`) };
    },
  });
}
