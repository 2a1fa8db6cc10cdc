import { createInterface, type Interface } from "node:readline/promises";
import { messageOf } from "../../server/errors.ts";
import type { Api } from "../client/api.ts";
import { ANSWER_GATE } from "../client/mutations.ts";
import { Refusal } from "../failure.ts";
import { revealed } from "../terminal/escapes.ts";
import { indented, oneLine } from "../terminal/layout.ts";
import { holdProgress, say } from "../terminal/output.ts";
import { type GateSummary, readGate } from "../views/gates.ts";

interface Decision {
  approve: boolean;
  choice?: string;
  answer?: string;
}

/** How each kind is asked and, when a pipe denies it, what the user and the agent are told. */
const WORDS: Record<GateSummary["kind"], { title: string; denied: string; answer: string }> = {
  command: {
    title: "The agent wants to run",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "Nobody is here to approve commands. Go on without running any.",
  },
  scripts: {
    title: "Set-up and checks want to run without a sandbox",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "There was no terminal to ask. Give --allow-commands, or approve them in the project's settings.",
  },
  host: {
    title: "A command wants to reach",
    denied: "Blocked, as there is no terminal to ask (allow the host in Settings)",
    answer: "Nobody is here to allow hosts. Go on without this one.",
  },
  permission: {
    title: "The agent asks for permission",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "Nobody is here to give permission. Go on without it.",
  },
  question: {
    title: "The agent asks",
    denied: "Left unanswered, as there is no terminal to ask",
    answer: "Nobody is here to answer. Decide for yourself, and say what you assumed.",
  },
  budget: {
    title: "A token budget is used up",
    denied: "Stopped at a token budget, as there is no terminal to ask",
    answer: "There was no terminal to ask for more tokens.",
  },
};

/** Asks at the terminal, or denies where there is none. The signal says that it was answered elsewhere. */
export async function answerGate(api: Api, id: string, signal: AbortSignal): Promise<void> {
  try {
    const gate = await readGate(api, id);
    if (!gate || signal.aborted) return;

    const decision = process.stdin.isTTY ? await holdProgress(() => ask(gate, signal)) : deny(gate);
    await api.mutate(ANSWER_GATE, { id, ...decision });
  } catch (error) {
    if (!signal.aborted)
      say(error instanceof Refusal ? error.message : `The answer could not be sent: ${messageOf(error)}`);
  }
}

async function ask(gate: GateSummary, signal: AbortSignal): Promise<Decision> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));

  say(`${WORDS[gate.kind].title}:\n${indented(revealed(gate.subject))}`);
  if (gate.detail) say(indented(revealed(gate.detail)));
  for (const [index, { label }] of gate.choices.entries()) say(`  ${index + 1}. ${oneLine(revealed(label))}`);

  try {
    return decide(gate, (await readLine(terminal, promptOf(gate), signal)).trim());
  } finally {
    terminal.close();
  }
}

function promptOf({ kind, choices }: GateSummary): string {
  const number = choices.length > 0 ? "a number, " : "";

  return kind === "question"
    ? `Answer (${number}your words, or nothing to skip): `
    : `Allow it? [y/N, ${number}or why not] `;
}

/** The end of the input reads as an empty line. */
function readLine(terminal: Interface, prompt: string, signal: AbortSignal): Promise<string> {
  const ended = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));

  return Promise.race([terminal.question(prompt, { signal }), ended]);
}

function decide({ kind, choices }: GateSummary, line: string): Decision {
  const choice = /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;
  if (choice) return { approve: choice.approves, choice: choice.key };

  if (kind === "question") return { approve: line !== "", answer: line };
  if (/^y(es)?$/i.test(line)) return { approve: true };

  return { approve: false, answer: /^no?$/i.test(line) ? undefined : line };
}

function deny({ kind, subject }: GateSummary): Decision {
  say(indented(`${WORDS[kind].denied}: ${revealed(subject)}`));

  return { approve: false, answer: WORDS[kind].answer };
}
