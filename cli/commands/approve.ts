import type { Api } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { ANSWER_GATE } from "../client/mutations.ts";
import { Failure } from "../failure.ts";
import { answerGate } from "../following/answer-gate.ts";
import { revealed } from "../terminal/escapes.ts";
import { indented } from "../terminal/layout.ts";
import { printResult, say } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { type GateSummary, readGate, readPendingGates } from "../views/gates.ts";

interface ApproveOptions extends OutputOptions {
  deny?: boolean;
  answer?: string;
  choice?: string;
}

/** It takes a gate's id and not a task's number, so that a yes cannot land on a later question of the same task. */
export function approve(id: string | undefined, options: ApproveOptions): Promise<void> {
  const { data, json, deny, answer, choice } = options;

  if (id === undefined) {
    if (process.stdin.isTTY && !json && !deny && answer === undefined && choice === undefined)
      return visit(data, "join", askAboutEach);

    throw new Failure("usage", "Give the id of a gate. `wardroom status` lists those that wait.");
  }

  return visit(data, "join", async (api) => {
    const gate = await requireGate(api, id);
    const chosen = gate.choices.find(({ key }) => key === choice);

    if (choice !== undefined && !chosen)
      throw new Failure(
        "usage",
        `${choice} is not one of its choices: ${gate.choices.map(({ key }) => key).join(", ") || "it has none"}.`,
      );
    if (gate.kind === "question" && !deny && !chosen && !answer)
      throw new Failure("usage", "This is a question. Give --answer or --choice, or --deny to skip it.");

    const approved = chosen?.approves ?? !deny;
    await api.mutate(ANSWER_GATE, { id, approve: approved, answer, choice });

    const done = gate.kind === "question" ? "Answered" : "Approved";
    printResult({ gate, approved }, json, `${approved ? done : "Denied"}:\n${indented(revealed(gate.subject))}`);
  });
}

async function requireGate(api: Api, id: string): Promise<GateSummary> {
  if (/^#?\d+$/.test(id)) {
    throw new Failure(
      "usage",
      `${id} is not a gate's id. \`wardroom status\` lists those, and \`wardroom merge ${id}\` lands a pull request.`,
    );
  }

  const gate = await readGate(api, id);
  if (!gate) throw new Failure("not_found", `There is no gate ${id}. \`wardroom status\` lists those that wait.`);

  return gate;
}

async function askAboutEach(api: Api): Promise<void> {
  const gates = await readPendingGates(api);
  if (gates.length === 0) say("Nothing waits for your answer.");

  for (const { id, project, task } of gates) {
    if (task !== null) say(`Task ${task} of ${project}`);
    await answerGate(api, id, new AbortController().signal);
  }
}
