import * as z from "zod";
import { limits } from "../../limits.ts";
import { defineFileTool, pathArgument } from "./define-file-tool.ts";
import { walkFiles } from "./file-walk.ts";
import { locateForWalking, type OutsideAccess } from "./named-paths.ts";
import { outputPage } from "./output-page.ts";
import type { Tool } from "./tool.ts";

const input = z.object({
  path: pathArgument.optional().describe("A folder; the project root by default"),
  glob: z.string().max(limits.maxPathChars).optional().describe("Such as *.ts or src/**/*.{c,h}"),
  offset: z.int().min(0).optional().describe("First result to show, from 1"),
});

export function listFilesTool(folder: string, outside?: OutsideAccess): Tool {
  return defineFileTool({
    name: "list_files",
    description: "List the files under a folder at any depth, except those that .gitignore excludes.",
    input,
    subject: ({ path, glob }) => [path, glob].filter(Boolean).join(" ") || ".",

    async run({ path = ".", glob, offset }, { signal }) {
      const page = outputPage(offset || 1);

      for await (const file of walkFiles(await locateForWalking(folder, path, outside), glob, signal)) {
        if (!page.add(file)) {
          break;
        }
      }

      return { output: page.text("No files found.") };
    },
  });
}
