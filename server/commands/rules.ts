import { InvalidInputError } from "../errors.ts";
import { limits } from "../limits.ts";
import { approvingCovered } from "../runs/gates.ts";
import { hostsOf } from "../runs/host-gate.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { Gates } from "../tables/runs.ts";
import { ALWAYS } from "./approval.ts";
import { allowHosts, unallowedHosts } from "./hosts.ts";
import { isCovered, prefixOf } from "./prefixes.ts";

/** An answer that outlives its gate becomes a setting, in the transaction that records it. */
export const ruleReactions: Reaction[] = [
  { on: ["gate.answered"], react: remember },
  approvingCovered("HOST", "workspace.updated", (reader, gate) => unallowedHosts(reader, hostsOf(gate)).length === 0),
  approvingCovered(
    "COMMAND",
    "project.updated",
    (reader, { projectId, subject }) =>
      projectId !== null && isCovered(subject, Projects.get(reader, projectId).commandPrefixes),
  ),
];

function remember(tx: Transaction, gateId: number): void {
  const gate = Gates.get(tx, gateId);
  if (gate.status !== "APPROVED" || gate.projectId === null) return;

  const project = Projects.get(tx, gate.projectId);

  if (gate.kind === "HOST") allowHosts(tx, unallowedHosts(tx, hostsOf(gate)));
  if (gate.kind === "COMMAND" && gate.choice === ALWAYS) addPrefix(tx, project, prefixOf(gate.subject));
}

function addPrefix(tx: Transaction, { id, commandPrefixes }: Project, prefix: string | null): void {
  if (prefix === null || commandPrefixes.includes(prefix)) return;
  if (commandPrefixes.length >= limits.maxCommandPrefixes) {
    throw new InvalidInputError(
      "choice",
      `The project already allows ${limits.maxCommandPrefixes} prefixes. Remove one in its settings first.`,
    );
  }

  Projects.update(tx, id, { commandPrefixes: [...commandPrefixes, prefix].sort() }, "project.updated");
}

export function removeCommandPrefix(tx: Transaction, input: { projectId: number; prefix: string }): Project {
  const { id, name, commandPrefixes } = Projects.get(tx, input.projectId);
  if (!commandPrefixes.includes(input.prefix)) throw new InvalidInputError("prefix", `${name} has no such rule.`);

  const rest = commandPrefixes.filter((prefix) => prefix !== input.prefix);

  return Projects.update(tx, id, { commandPrefixes: rest }, "project.updated");
}
