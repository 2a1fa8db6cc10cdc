import { eq } from "drizzle-orm";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Agent, Agents, agents } from "../tables/agents.ts";

const PRESETS = [
  { name: "Coordinator", role: "COORDINATOR" },
  { name: "Developer", role: "DEVELOPER" },
  { name: "Reviewer", role: "REVIEWER" },
] as const;

export function createPresets(tx: Transaction): void {
  for (const preset of PRESETS) Agents.create(tx, { ...preset, preset: true }, "agent.created");
}

export function presetAgents(reader: Reader): Agent[] {
  return Agents.where(reader, eq(agents.preset, true));
}
