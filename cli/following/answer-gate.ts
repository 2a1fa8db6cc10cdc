import { createInterface, type Interface } from "node:readline/promises";
import type { Api } from "../client/api.ts";
import { Refusal } from "../failure.ts";
import { indented, oneLine } from "../terminal/layout.ts";
import { holdProgress, revealed, say } from "../terminal/output.ts";

interface GateView {
  kind: keyof typeof WORDS;
  subject: string;
  detail: string | null;
  choices: { key: string; label: string; approves: boolean }[];
}

interface Decision {
  approve: boolean;
  choice?: string;
  answer?: string;
}

const GATE =
  "query ($id: ID!) { gate: node(id: $id) { ... on Gate { kind subject detail choices { key label approves } } } }";

/** How each kind is asked and, when a pipe denies it, what the user and the agent are told. */
const WORDS = {
  COMMAND: {
    title: "The agent wants to run",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "Nobody is here to approve commands. Go on without running any.",
  },
  SCRIPTS: {
    title: "Set-up and checks want to run without a sandbox",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "There was no terminal to ask. Give --allow-commands, or approve them in the project's settings.",
  },
  HOST: {
    title: "A command wants to reach",
    denied: "Blocked, as there is no terminal to ask (allow the host in Settings)",
    answer: "Nobody is here to allow hosts. Go on without this one.",
  },
  PERMISSION: {
    title: "The agent asks for permission",
    denied: "Denied, as there is no terminal to ask (see --allow-commands)",
    answer: "Nobody is here to give permission. Go on without it.",
  },
  QUESTION: {
    title: "The agent asks",
    denied: "Left unanswered, as there is no terminal to ask",
    answer: "Nobody is here to answer. Decide for yourself, and say what you assumed.",
  },
  BUDGET: {
    title: "A token budget is used up",
    denied: "Stopped at a token budget, as there is no terminal to ask",
    answer: "There was no terminal to ask for more tokens.",
  },
};

/** Asks at the terminal, or denies where there is none. The signal says that it was answered elsewhere. */
export async function answerGate(api: Api, id: string, signal: AbortSignal): Promise<void> {
  try {
    const { gate } = await api.query<{ gate: GateView }>(GATE, { id });
    signal.throwIfAborted();

    const decision = process.stdin.isTTY ? await holdProgress(() => ask(gate, signal)) : deny(gate);
    await api.mutate("answerGate", { id, ...decision }, "__typename");
  } catch (error) {
    if (!signal.aborted)
      say(error instanceof Refusal ? error.message : `The answer could not be sent: ${String(error)}`);
  }
}

async function ask(gate: GateView, signal: AbortSignal): Promise<Decision> {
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

function promptOf({ kind, choices }: GateView): string {
  const number = choices.length > 0 ? "a number, " : "";

  return kind === "QUESTION"
    ? `Answer (${number}your words, or nothing to skip): `
    : `Allow it? [y/N, ${number}or why not] `;
}

/** The end of the input reads as an empty line. */
function readLine(terminal: Interface, prompt: string, signal: AbortSignal): Promise<string> {
  const ended = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));

  return Promise.race([terminal.question(prompt, { signal }), ended]);
}

function decide({ kind, choices }: GateView, line: string): Decision {
  const choice = /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;
  if (choice) return { approve: choice.approves, choice: choice.key };

  if (kind === "QUESTION") return { approve: line !== "", answer: line };
  if (/^y(es)?$/i.test(line)) return { approve: true };

  return { approve: false, answer: /^no?$/i.test(line) ? undefined : line };
}

function deny({ kind, subject }: GateView): Decision {
  say(indented(`${WORDS[kind].denied}: ${revealed(subject)}`));

  return { approve: false, answer: WORDS[kind].answer };
}
