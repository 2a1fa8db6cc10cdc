import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";

export interface ProcessEntry {
  pid: number;
  parentId: number;
  groupId: number;
  zombie: boolean;
  /** Comparable only within one boot. */
  started: string;
}

export interface ProcessTable {
  bootId(): Promise<string>;
  find(pid: number): Promise<ProcessEntry | undefined>;
  all(): Promise<ProcessEntry[]>;
}

/** Slim Linux systems have no `ps`, and /proc is much cheaper. */
const procTable: ProcessTable = {
  bootId: async () => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim(),
  find: async (pid) => readStat(pid),
  all: async () =>
    readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name))
      .flatMap((name) => readStat(Number(name)) ?? []),
};

const psTable: ProcessTable = {
  bootId: () => outputOf("/usr/sbin/sysctl", ["-n", "kern.bootsessionuuid"]),
  find: async (pid) => (await listWithPs()).find((entry) => entry.pid === pid),
  all: listWithPs,
};

export const processTable: ProcessTable = process.platform === "linux" ? procTable : psTable;

function readStat(pid: number): ProcessEntry | undefined {
  let stat: string;

  try {
    stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch (error) {
    // It has ended, or belongs to another user. Any other failure proves nothing about it.
    if (["ENOENT", "ESRCH", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) {
      return undefined;
    }

    throw error;
  }

  // The program's name comes before these fields, and may hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");

  return {
    pid,
    parentId: Number(fields[1]),
    groupId: Number(fields[2]),
    zombie: fields[0] === "Z",
    started: fields[19] ?? "",
  };
}

async function listWithPs(): Promise<ProcessEntry[]> {
  const listing = await outputOf("/bin/ps", [
    "-A",
    "-o",
    "pid=",
    "-o",
    "ppid=",
    "-o",
    "pgid=",
    "-o",
    "stat=",
    "-o",
    "lstart=",
  ]);

  return listing.split("\n").map((line) => {
    const [pid, parentId, groupId, state = "", ...started] = line.trim().split(/\s+/);

    return {
      pid: Number(pid),
      parentId: Number(parentId),
      groupId: Number(groupId),
      zombie: state.startsWith("Z"),
      started: started.join(" "),
    };
  });
}

async function outputOf(program: string, args: string[]): Promise<string> {
  // A start time must read the same after the user changes language or time zone.
  const { stdout } = await promisify(execFile)(program, args, { env: { LC_ALL: "C", TZ: "UTC" } });

  return stdout.trim();
}
