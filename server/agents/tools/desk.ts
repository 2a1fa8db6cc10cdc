import type { Tool, ToolResult } from "./tool.ts";

export interface Rejection {
  /** What the model sent. */
  submission: string;
  problems: string[];
}

export interface DeskRules<Valid> extends Pick<Tool, "name" | "description" | "parameters" | "subject"> {
  /** What is submitted, such as "plan". */
  noun: string;
  /** How often a rejected submission may be mended. */
  repairs: number;
  /** What was rejected before the run was interrupted. */
  earlier?: Rejection[];
  validate(input: unknown): Valid | { problems: string[] } | Promise<Valid | { problems: string[] }>;
  onReject?(rejection: Rejection): void;
  /** What a plain reply amounts to: a submission, or a problem for the user with what the model is told of it. */
  readReply(reply: string): { value: unknown } | { problem: string; told: string };
}

/** Takes an agent's submissions until one is valid or its repairs are used up. */
export interface Desk<Valid> {
  tool: Tool;
  rejections: readonly Rejection[];
  /** Follows a turn that ended with `reply` by as many more as it takes. Gives null if no submission was valid. */
  conclude(
    reply: string,
    tryAgain: (verdict: string, reply: string) => Promise<{ reply: string }>,
  ): Promise<Valid | null>;
}

export function openDesk<Valid extends object>(rules: DeskRules<Valid>): Desk<Valid> {
  const { name, description, parameters, subject, noun } = rules;
  const rejections = [...(rules.earlier ?? [])];
  let accepted: Valid | null = null;
  const isClosed = () => accepted !== null || rejections.length > rules.repairs;

  /** The user reads `problems`, and the model reads `told`. */
  function reject(submission: string, problems: string[], told = problems): ToolResult {
    rules.onReject?.({ submission, problems });
    rejections.push({ submission, problems });

    const output = [
      `The ${noun} was not accepted:`,
      ...told.map((problem) => `- ${problem}`),
      isClosed() ? "No attempts are left." : `Mend this and submit the whole ${noun} again.`,
    ];

    return { output: output.join("\n"), failed: true, rejectsReply: true, endsTurn: isClosed() };
  }

  async function run(input: unknown): Promise<ToolResult> {
    // An outside agent may go on calling after it was told that its turn is over.
    if (isClosed()) return { output: `This ${noun} is closed.`, failed: true, endsTurn: true };

    const result = await rules.validate(input);
    if ("problems" in result) return reject(JSON.stringify(input ?? null, null, 2), result.problems);

    accepted = result;
    return { output: `The ${noun} was recorded.`, endsTurn: true };
  }

  const malformed = (rawArguments: string, problem: string) =>
    reject(rawArguments, [`Its ${noun} was not complete JSON.`], [problem]);

  return {
    tool: { name, description, parameters, subject, run, malformed },
    rejections,
    async conclude(firstReply, tryAgain) {
      let reply = firstReply;

      while (!isClosed()) {
        const read = rules.readReply(reply);
        const verdict = "value" in read ? await run(read.value) : reject(reply, [read.problem], [read.told]);

        if (!isClosed()) ({ reply } = await tryAgain(verdict.output, reply));
      }

      return accepted;
    },
  };
}
