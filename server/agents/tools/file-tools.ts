import { editFileTool } from "./edit-file.ts";
import { listFilesTool } from "./list-files.ts";
import { readFileTool } from "./read-file.ts";
import { searchFilesTool } from "./search-files.ts";
import type { Tool } from "./tool.ts";
import { writeFileTool } from "./write-file.ts";

/** Tools that see what is in a folder, and nothing outside it. */
export function readingTools(folder: string): Tool[] {
  return [readFileTool(folder), listFilesTool(folder), searchFilesTool(folder)];
}

/** Tools that change what is in a folder, and nothing outside it. */
export function writingTools(folder: string): Tool[] {
  return [writeFileTool(folder), editFileTool(folder)];
}
