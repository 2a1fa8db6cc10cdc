import { and, eq } from "drizzle-orm";
import { limits } from "../limits.ts";
import { type Gate, Gates, gates } from "../tables/runs.ts";
import { getAnswer } from "./gates.ts";
import type { StepContext } from "./step-context.ts";

export interface BlockedHosts {
  key: string;
  runId: number;
  command: string;
  hosts: Iterable<string>;
}

/** Asks whether to allow the hosts that a command was kept from. Null when this step has asked about them all. */
export async function askAboutHosts(context: StepContext, blocked: BlockedHosts): Promise<Gate | null> {
  const earlier = Gates.where(context.store, and(eq(gates.stepId, context.step.id), eq(gates.kind, "HOST")));
  const asked = earlier.flatMap(hostsOf);
  const hosts = [...blocked.hosts].filter((host) => !asked.includes(host));
  if (hosts.length === 0) return null;

  return getAnswer(context, {
    kind: "HOST",
    key: blocked.key,
    runId: blocked.runId,
    subject: hosts.sort().join("\n"),
    detail: `The sandbox blocked it for: ${blocked.command}`,
    choices: [{ key: "allow", label: "Allow for this workspace", approves: true }],
  });
}

export function hostsOf(gate: Gate): string[] {
  return gate.subject.split("\n");
}

/** Gathers the first few hosts that one command is kept from. */
export function blockedHostList(): { hosts: Set<string>; add(host: string): void } {
  const hosts = new Set<string>();

  return { hosts, add: (host) => void (hosts.size < limits.maxBlockedHosts && hosts.add(host)) };
}
