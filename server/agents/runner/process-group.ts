import { setTimeout as delay } from "node:timers/promises";
import { ExpectedError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { processTable } from "./process-table.ts";
import type { ProcessIdentity } from "./runner.ts";

const MAX_POLL_MS = 100;

let bootId: string | undefined;

/** Names the group that a running process leads. */
export async function identifyGroup(pid: number): Promise<ProcessIdentity> {
  const leader = await processTable.find(pid);

  return { pid, birth: `${await bootPrefix()}${leader?.started ?? ""}` };
}

export async function isGroupAlive({ pid, birth }: ProcessIdentity): Promise<boolean> {
  // Signal 0 settles the usual case without reading the process table.
  if (!signalGroup(pid, 0)) {
    return false;
  }

  const boot = await bootPrefix();
  const processes = await processTable.all();
  const leader = processes.find((entry) => entry.pid === pid);

  // An id is not given out again while its group has members, so a different leader proves that ours are gone.
  const isSameGroup = leader ? birth === `${boot}${leader.started}` : birth.startsWith(boot);

  return isSameGroup && processes.some((entry) => entry.groupId === pid && !entry.zombie);
}

/** Ends a group and those that it started, such as a sandbox's. Resolves only once nothing of them is left. */
export async function endGroup(group: ProcessIdentity): Promise<void> {
  if (!(await isGroupAlive(group))) {
    return;
  }

  // Once their parents are gone, nothing shows whose they were.
  const offshoots = await offshootsOf(group);

  await Promise.all([group, ...offshoots].map(stopGroup));
}

/** The other groups that this one's descendants lead. */
async function offshootsOf(group: ProcessIdentity): Promise<ProcessIdentity[]> {
  const boot = await bootPrefix();
  const processes = await processTable.all();
  const family = new Set(processes.filter(({ groupId }) => groupId === group.pid));

  for (const { pid } of family) {
    for (const child of processes.filter(({ parentId }) => parentId === pid)) family.add(child);
  }

  return [...family]
    .filter(({ pid, groupId }) => pid === groupId && pid !== group.pid)
    .map(({ pid, started }) => ({ pid, birth: `${boot}${started}` }));
}

/** Asks the group to stop, then makes it. */
async function stopGroup(group: ProcessIdentity): Promise<void> {
  signalGroup(group.pid, "SIGTERM");

  if (await goesWithin(group, limits.stopGraceMs)) {
    return;
  }

  signalGroup(group.pid, "SIGKILL");

  if (!(await goesWithin(group, limits.stopConfirmationMs))) {
    throw new ExpectedError(`Process group ${group.pid} is still running after being killed. End it yourself.`);
  }
}

async function goesWithin(group: ProcessIdentity, timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;

  for (let waitMs = 2; performance.now() < deadline; waitMs = Math.min(waitMs * 2, MAX_POLL_MS)) {
    await delay(waitMs);

    if (!(await isGroupAlive(group))) {
      return true;
    }
  }

  return false;
}

async function bootPrefix(): Promise<string> {
  bootId ??= await processTable.bootId();

  return `${bootId}/`;
}

/** False when there is no such group. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  // To kill(), 0 means our own group and -1 means every process.
  if (pid <= 1) {
    return false;
  }

  try {
    return process.kill(-pid, signal);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
