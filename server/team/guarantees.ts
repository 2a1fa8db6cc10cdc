import type { EngineKind } from "../tables/agents.ts";

/** What a user should know before trusting an engine with their repository. */
export interface EngineGuarantees {
  kind: EngineKind;
  description: string;
  enforced: string[];
  notEnforced: string[];
}

const DELIVERY = "Its work is pinned as a commit, checked and reviewed, and lands only when you say so.";

export const engineGuarantees: EngineGuarantees[] = [
  {
    kind: "NATIVE",
    description: "Wardroom's own loop, for any model that can call tools.",
    enforced: [
      DELIVERY,
      "File tools stay inside its checkout, and a reviewer's only read.",
      "Commands run in the sandbox or, where there is none, ask you first.",
      "Tool, MCP and skill restrictions, the time limit and budgets all hold.",
    ],
    notEnforced: ["MCP servers, and commands that you approve without a sandbox, run as you."],
  },
  {
    kind: "ACP",
    description: "A coding agent that you installed, driven over the Agent Client Protocol. It brings its own model.",
    enforced: [
      DELIVERY,
      "What it asks permission for waits for your answer, unless you allowed the task's commands in advance.",
      "To review or discuss it gets a throwaway folder, and nothing that it writes there is kept.",
      "In a discussion it reads code through Wardroom's tools, and is refused any edit or command that it asks for.",
      "Cancel and the time limit end its whole process group.",
      "Its environment holds neither Wardroom's token nor the keys of Wardroom's providers.",
    ],
    notEnforced: [
      "It is not sandboxed. It runs as you, with your network and all your files, Wardroom's data folder among them.",
      "Its own settings decide what it asks permission for.",
      "Tool restrictions cover only Wardroom's tools. Its own tools, MCP servers and skills are beyond them.",
      "Budgets are checked between prompts, with the usage that it reports, which may be too low.",
    ],
  },
  {
    kind: "ONE_SHOT",
    description: "One call that returns whole files, for small models that cannot call tools.",
    enforced: [
      DELIVERY,
      "It has no tools and runs no commands.",
      "Every path and size is validated first. A malformed, oversized or cut-off reply changes nothing.",
      "The time limit and budgets hold.",
    ],
    notEnforced: ["It sees only the source that fits in one prompt, and cannot try its work before the checks run."],
  },
];
