import { editFileTool } from "./edit-file.ts";
import { listFilesTool } from "./list-files.ts";
import type { OutsideAccess } from "./named-paths.ts";
import { readFileTool } from "./read-file.ts";
import { searchFilesTool } from "./search-files.ts";
import type { Tool } from "./tool.ts";
import { writeFileTool } from "./write-file.ts";

/** Tools that see what is in a folder. Outside it they read only what `outside` allows. */
export function readingTools(folder: string, outside?: OutsideAccess): Tool[] {
  return [readFileTool(folder, outside), listFilesTool(folder, outside), searchFilesTool(folder, outside)];
}

/** Tools that change what is in a folder, and nothing outside it. */
export function writingTools(folder: string): Tool[] {
  return [writeFileTool(folder), editFileTool(folder)];
}
