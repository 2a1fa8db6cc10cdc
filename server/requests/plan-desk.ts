import { jsonIn } from "../agents/json-reply.ts";
import { parametersOf } from "../agents/tools/define-tool.ts";
import { type Desk, openDesk } from "../agents/tools/desk.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import type { Request } from "../tables/requests.ts";
import { type Plan, planSchema, validatePlan } from "./plan.ts";

const NO_PLAN = {
  problem: "The reply was no plan.",
  told: "The reply was no plan. Call submit_plan, or reply with its JSON alone. The user has not seen it: an answer goes whole into `text`, with the kind `answer`.",
};

/** A planner without tools submits by replying with the plan's JSON. */
export function openPlanDesk(reader: Reader, request: Request): Desk<Plan> {
  return openDesk<Plan>({
    name: "submit_plan",
    description: "Submit what is to be done about the user's message. This ends your turn.",
    parameters: parametersOf(planSchema),
    subject: (input) => planSchema.safeParse(input).data?.kind ?? "",
    noun: "plan",
    repairs: limits.planRepairs,
    validate: (input) => validatePlan(reader, request, input),
    readReply(reply) {
      const json = jsonIn(reply.trim());

      // An answer in prose may well quote some other JSON.
      return "value" in json && "kind" in Object(json.value) ? json : NO_PLAN;
    },
  });
}

/** Why there is no plan, for the user. */
export function planFailure(plannerName: string, { rejections }: Desk<Plan>): string {
  const cause = rejections.at(-1)?.problems.join(" ");

  return `${plannerName} gave no valid plan in ${rejections.length} attempts, so nothing was started. ${cause}`;
}
