import type { Place } from "./environment.ts";
import { git, splitRecords } from "./run.ts";

export interface TrackedStatus {
  path: string;
  staged: boolean;
  unstaged: boolean;
  submodule: boolean;
  indexMode: string;
  diskMode: string;
  indexBlob: string;
}

/** `git status`, parsed. An untracked folder that is listed whole ends in "/". */
export async function readStatus(
  place: Place,
  show: { untracked: "no" | "normal" | "all"; ignoreSubmodules: "dirty" | "all" },
): Promise<{ tracked: TrackedStatus[]; untracked: string[] }> {
  const output = await git(place, [
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    `--untracked-files=${show.untracked}`,
    `--ignore-submodules=${show.ignoreSubmodules}`,
  ]);
  const records = splitRecords(output);

  return {
    tracked: records.filter((record) => /^[1u] /.test(record)).map(parseTracked),
    untracked: records.filter((record) => record.startsWith("? ")).map((record) => record.slice(2)),
  };
}

function parseTracked(record: string): TrackedStatus {
  const fields = record.split(" ");
  const [kind, states = "", submodule = "", , indexMode = "", diskMode = "", , indexBlob = ""] = fields;

  return {
    // A conflict has two more fields before its path.
    path: fields.slice(kind === "u" ? 10 : 8).join(" "),
    staged: states[0] !== ".",
    unstaged: states[1] !== ".",
    submodule: submodule.startsWith("S"),
    indexMode,
    diskMode,
    indexBlob,
  };
}
