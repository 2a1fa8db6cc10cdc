import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Engine, Turn, TurnResult } from "../engine.ts";
import { savePrompt, saveReply } from "../plain-transcript.ts";
import { converse, type Meeting } from "./conversation.ts";
import { agentFailure } from "./failure.ts";
import type { AcpHost } from "./host.ts";

/** In a folder, an outside agent has tools of its own for everything else. With none it is lent them all. */
const LENT_TOOLS = [
  "submit_review",
  "declare_checks",
  "ask_user",
  "read_agreements",
  "read_project",
  "copy_file",
  "star_project",
];

/** Drives another program over the Agent Client Protocol. Each turn is one process, gone before the turn ends. */
export function acpEngine(host: AcpHost): Engine {
  return (turn) => {
    const tools = turn.tools.filter(({ name }) => turn.folder === null || LENT_TOOLS.includes(name));

    return runTurn(host, { ...turn, tools });
  };
}

async function runTurn(host: AcpHost, turn: Turn): Promise<TurnResult> {
  turn.signal.throwIfAborted();

  const conversation = savePrompt(turn);
  await turn.beforeCall?.();

  const reply = await inFolder(turn.folder, async (folder) =>
    meet({ host, turn, folder, conversation, program: await host.start(folder) }),
  );
  saveReply(turn, reply);

  return { reply };
}

async function meet(meeting: Meeting): Promise<string> {
  const { host, turn, program } = meeting;

  try {
    return await converse(meeting).finally(program.end);
  } catch (error) {
    turn.signal.throwIfAborted();
    throw await agentFailure(host.command, program, error);
  }
}

/** The agent writes wherever it starts, so a turn with no folder gets an empty one that is then removed. */
async function inFolder<Result>(folder: string | null, work: (folder: string) => Promise<Result>): Promise<Result> {
  if (folder !== null) return work(folder);

  const throwaway = await realpath(await mkdtemp(join(tmpdir(), "wardroom-agent-")));

  return work(throwaway).finally(() => rm(throwaway, { recursive: true, force: true }));
}
