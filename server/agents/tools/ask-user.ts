import * as z from "zod";
import { limits } from "../../limits.ts";
import { defineTool } from "./define-tool.ts";
import type { Tool } from "./tool.ts";

export interface UserAnswer {
  declined: boolean;
  choice: string | null;
  words: string | null;
}

/** May throw, to suspend the turn until the user has answered. */
type Ask = (question: string, choices: string[], callId: string) => UserAnswer | Promise<UserAnswer>;

const text = (maxChars: number) => z.string().trim().min(1).max(maxChars);

const input = z.object({
  question: text(limits.maxQuestionChars),
  choices: z.array(text(limits.maxNameChars)).max(limits.maxQuestionChoices).optional(),
});

export function askUserTool(ask: Ask): Tool {
  return defineTool({
    name: "ask_user",
    description:
      "Ask the user one question, and wait. Only for a decision that the task and the code leave open. " +
      "Offer short choices, the best first.",
    input,
    subject: ({ question }) => question,

    async run({ question, choices = [] }, call) {
      const { declined, choice, words } = await ask(question, [...new Set(choices)], call.id);

      const lines = [
        (declined || (!choice && !words)) && "The user left it to you. Decide, and say what you chose in your reply.",
        choice && `The user chose: ${choice}`,
        words && `The user wrote: ${words}`,
      ];

      return { output: lines.filter(Boolean).join("\n") };
    },
  });
}
