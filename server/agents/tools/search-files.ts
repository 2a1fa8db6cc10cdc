import { join } from "node:path";
import * as z from "zod";
import { messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { defineFileTool, pathArgument } from "./define-file-tool.ts";
import { FileRefusal, isBinary, linesOf, type Place, readStoredFile } from "./file-access.ts";
import { noneIfUnreadable, walkFiles } from "./file-walk.ts";
import { locateForWalking, type OutsideAccess } from "./named-paths.ts";
import { outputPage, shortened } from "./output-page.ts";
import { guardMatching } from "./pattern-guard.ts";
import type { Tool } from "./tool.ts";

const FILES_READ_AT_ONCE = 8;

const input = z.object({
  pattern: z.string().min(1).max(limits.maxPathChars).describe("A JavaScript regular expression, matched per line"),
  path: pathArgument.optional().describe("A file or folder; the project root by default"),
  glob: z.string().max(limits.maxPathChars).optional().describe("Only files such as *.ts"),
  ignore_case: z.boolean().optional(),
  offset: z.int().min(0).optional().describe("First result to show, from 1"),
});

export function searchFilesTool(folder: string, outside?: OutsideAccess): Tool {
  return defineFileTool({
    name: "search_files",
    description:
      "Search the contents of files, and get path:line:text for each match. " +
      "Skips binary and very large files, and those that .gitignore excludes.",
    input,
    subject: ({ pattern }) => pattern,

    async run({ pattern, path = ".", glob, ignore_case, offset }, { signal }) {
      const expression = compile(pattern, ignore_case);
      const start = await locateForWalking(folder, path, outside);
      const page = outputPage(offset || 1);

      for await (const files of inBatches(walkFiles(start, glob, signal))) {
        const texts = await Promise.all(files.map((file) => readLines(start, file)));
        const hasRoom = files.every((file, index) => matchesIn(file, texts[index] ?? [], expression).every(page.add));

        if (!hasRoom) {
          break;
        }
      }

      return { output: page.text("No matches found.") };
    },
  });
}

function compile(pattern: string, ignoreCase = false): RegExp {
  try {
    return new RegExp(pattern, ignoreCase ? "i" : "");
  } catch (error) {
    throw new FileRefusal(`pattern: ${messageOf(error)}. Put a backslash before characters that you mean literally.`);
  }
}

async function* inBatches(files: AsyncIterable<string>): AsyncGenerator<string[]> {
  const batch: string[] = [];

  for await (const file of files) {
    if (batch.push(file) === FILES_READ_AT_ONCE) {
      yield batch.splice(0);
    }
  }

  yield batch;
}

function readLines(start: Place, file: string): Promise<string[]> {
  const reading = readStoredFile(join(start.root, file), file).then(({ bytes }) =>
    isBinary(bytes) ? [] : linesOf(bytes),
  );

  // Of a file that was asked for by name, "no matches" would be a lie.
  return file === start.relative ? reading : reading.catch(noneIfUnreadable);
}

function matchesIn(file: string, lines: string[], expression: RegExp): string[] {
  const matched = guardMatching("The pattern", () => lines.map((line) => expression.test(line)));

  return lines.flatMap((line, index) =>
    matched[index] ? `${file}:${index + 1}:${shortened(line, limits.maxMatchLineChars)}` : [],
  );
}
