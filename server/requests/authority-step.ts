import * as z from "zod";
import { jsonIn } from "../agents/json-reply.ts";
import { quotedWords, wordsOf } from "../rooms/words.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { Requests } from "../tables/requests.ts";
import { engineFor } from "../team/engines.ts";
import authorityPrompt from "./authority.md?raw";
import { assign } from "./carry-out.ts";
import type { TaskPlan } from "./plan.ts";
import { authorityStep, GO_AHEAD } from "./planning.ts";
import { moveRequest } from "./states.ts";

const yes = z.object({ work: z.literal(true) });

/**
 * Asks, in a conversation that holds the user's own words and nothing else, whether they asked for work. No history,
 * attachment or file reaches it, so none can start a task. Anything but a clear yes leaves the decision to the user.
 */
export const authorityHandler: StepHandler = handleStep(
  authorityStep,
  async (context, { requestId, profile, plan }) => {
    const words = wordsOf(context.store, Requests.get(context.store, requestId));
    const agent = openAgentRun(context, { kind: "PLANNING", profile, engine: engineFor(context, profile) });

    const { reply } = await agent.takeTurn({
      instructions: authorityPrompt,
      prompt: quotedWords({ ...words, additions: words.additions.map((one) => ({ ...one, question: null })) }),
      folder: null,
      tools: [],
    });
    const json = jsonIn(reply.trim());
    const isAsked = "value" in json && yes.safeParse(json.value).success;

    return (tx) => {
      if (isAsked) assign(tx, Requests.get(tx, requestId), plan, profile.memberId);
      else moveRequest(tx, requestId, "clarify", { reason: question(profile.name, plan), choices: [GO_AHEAD] });
    };
  },
);

function question(plannerName: string, { tasks }: TaskPlan): string {
  const listed = tasks.map(({ title, goal }, index) => `${index + 1}. ${title}\n${goal}`);

  return [
    `${plannerName} planned work, but your message does not clearly ask for any, so nothing was started.`,
    ...listed,
  ].join("\n\n");
}
