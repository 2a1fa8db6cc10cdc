import { isAbsolute, relative } from "node:path";
import type { ToolCallUpdate, ToolKind } from "@agentclientprotocol/sdk";
import * as z from "zod";
import { countChangedLines } from "../tools/line-counts.ts";
import { outputEnds } from "../tools/output-ends.ts";
import type { ToolResult } from "../tools/tool.ts";

// An agent's own tool calls, put as the activity view and gates show Wardroom's.

const NAMES: Partial<Record<ToolKind, string>> = {
  read: "read_file",
  edit: "edit_file",
  search: "search_files",
  execute: "run_command",
};

const commandInput = z.object({ command: z.string() });

export function nameOf({ kind, name }: ToolCallUpdate): string {
  return (kind && NAMES[kind]) ?? name ?? (kind && kind !== "other" ? kind : "tool");
}

export function subjectOf(call: ToolCallUpdate, folder: string): string {
  return targetOf(call, folder) || call.title || nameOf(call);
}

/** Its command or files, or "" until the agent has named them. */
export function targetOf(call: ToolCallUpdate, folder: string): string {
  const command = call.kind === "execute" ? commandInput.safeParse(call.rawInput).data?.command : undefined;
  const places = call.kind === "read" || call.kind === "edit" ? (call.locations ?? []) : [];

  return command ?? places.map(({ path }) => shortened(path, folder)).join(", ");
}

export function resultOf({ content, rawOutput, status }: ToolCallUpdate): ToolResult {
  const parts = content ?? [];
  const texts = parts.flatMap((part) =>
    part.type === "content" && part.content.type === "text" ? part.content.text : [],
  );
  const edits = parts.flatMap((part) =>
    part.type === "diff" ? countChangedLines(part.oldText ?? "", part.newText) : [],
  );

  const output = outputEnds();
  output.add(texts.join("\n") || (typeof rawOutput === "string" ? rawOutput : (JSON.stringify(rawOutput) ?? "")));

  const edit = {
    additions: edits.reduce((sum, { additions }) => sum + additions, 0),
    deletions: edits.reduce((sum, { deletions }) => sum + deletions, 0),
  };

  return { output: output.text(), failed: status === "failed", edit: edits.length > 0 ? edit : undefined };
}

/** A path outside the folder stays whole, so that the user sees where it leads. */
function shortened(path: string, folder: string): string {
  const inside = isAbsolute(path) ? relative(folder, path) : path;

  return inside === "" || inside.startsWith("..") ? path : inside;
}
