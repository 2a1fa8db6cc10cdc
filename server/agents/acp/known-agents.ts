import which from "which";

export interface KnownAgent {
  name: string;
  /** The shell line that starts it speaking the protocol. */
  command: string;
}

const KNOWN_AGENTS = [
  { name: "Claude Code", program: "claude-agent-acp", flags: [] },
  { name: "Codex", program: "codex-acp", flags: [] },
  { name: "Gemini CLI", program: "gemini", flags: ["--acp"] },
  { name: "opencode", program: "opencode", flags: ["acp"] },
];

/** The well-known agents whose programs are on this search path. None of them is started. */
export function installedAgents(path: string | undefined): KnownAgent[] {
  return KNOWN_AGENTS.filter(({ program }) => which.sync(program, { path, nothrow: true })).map(
    ({ name, program, flags }) => ({ name, command: [program, ...flags].join(" ") }),
  );
}
