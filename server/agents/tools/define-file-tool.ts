import { getSystemErrorMap } from "node:util";
import * as z from "zod";
import { limits } from "../../limits.ts";
import { defineTool, type ToolDefinition } from "./define-tool.ts";
import { FileRefusal } from "./file-access.ts";
import type { Tool } from "./tool.ts";

export const pathArgument: z.ZodString = z.string().max(limits.maxPathChars);

/** A tool whose refusals, and the file system's, are results for the model to read. */
export function defineFileTool<Schema extends z.ZodType<{ path?: string }>>(definition: ToolDefinition<Schema>): Tool {
  return defineTool({
    ...definition,

    async run(input, call) {
      try {
        return await definition.run(input, call);
      } catch (error) {
        return { output: explain(error, input.path ?? "."), failed: true };
      }
    },
  });
}

function explain(error: unknown, path: string): string {
  if (error instanceof FileRefusal) {
    return error.message;
  }

  const errno = (error as NodeJS.ErrnoException | undefined)?.errno;

  if (errno === undefined) {
    throw error;
  }

  const [code, description] = getSystemErrorMap().get(errno) ?? ["", `system error ${errno}`];

  return code === "ENOENT"
    ? `${path} does not exist. Find the right path with list_files.`
    : `${path}: ${description}.`;
}
