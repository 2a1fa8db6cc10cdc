import { jsonIn } from "../agents/json-reply.ts";
import { parametersOf } from "../agents/tools/define-tool.ts";
import type { Tool, ToolResult } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import { StepError } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import type { Request } from "../tables/requests.ts";
import { type Plan, planSchema, validatePlan } from "./plan.ts";

/** Takes a planner's submissions until one is valid or its repairs are used up. */
export interface PlanDesk {
  tool: Tool;
  isClosed(): boolean;
  /** Takes a plain reply as a submission, and returns what to tell the planner. */
  takeReply(reply: string): string;
  /** Throws when no submission was valid. */
  accepted(plannerName: string): Plan;
}

export function openPlanDesk(reader: Reader, request: Request): PlanDesk {
  const rejections: string[][] = [];
  let plan: Plan | undefined;
  const isClosed = () => plan !== undefined || rejections.length > limits.planRepairs;

  function reject(problems: string[]): ToolResult {
    rejections.push(problems);
    const output = [
      "The plan was not accepted, and nothing was started:",
      ...problems.map((problem) => `- ${problem}`),
      isClosed() ? "No attempts are left." : "Mend this and submit the whole plan again.",
    ];

    return { output: output.join("\n"), failed: true, rejectsReply: true, endsTurn: isClosed() };
  }

  function take(submission: unknown): ToolResult {
    // An outside agent may go on calling after it was told that its turn is over.
    if (isClosed()) return { output: "This plan is closed.", failed: true, endsTurn: true };

    const result = validatePlan(reader, request, submission);
    if ("problems" in result) return reject(result.problems);

    plan = result;
    return { output: "The plan was recorded.", endsTurn: true };
  }

  return {
    isClosed,
    tool: {
      name: "submit_plan",
      description: "Submit what is to be done about the user's message. This ends your turn.",
      parameters: parametersOf(planSchema),
      subject: (input) => planSchema.safeParse(input).data?.kind ?? "",
      malformed: (_rawArguments, problem) => reject([problem]),
      run: async (input) => take(input),
    },
    takeReply(reply) {
      const json = jsonIn(reply.trim());

      return (
        "value" in json
          ? take(json.value)
          : reject(["The reply was no plan. Call submit_plan, or reply with its JSON alone."])
      ).output;
    },
    accepted(name) {
      if (plan) return plan;

      const cause = rejections.at(-1)?.join(" ");
      throw new StepError(
        "PLAN_INVALID",
        `${name} gave no valid plan in ${rejections.length} attempts, so nothing was started. ${cause}`,
      );
    },
  };
}
