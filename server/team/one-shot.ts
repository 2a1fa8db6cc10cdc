import type { Engine } from "../agents/engine.ts";
import type { OneShotHost } from "../agents/one-shot/host.ts";
import { oneShotEngine } from "../agents/one-shot/one-shot-engine.ts";
import { modelStream } from "../agents/providers/model-stream.ts";
import { limits } from "../limits.ts";
import { modelOf } from "../models/binding.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { instructionsFor } from "./profiles.ts";

/** Source runs at about three characters a token, and half the window is left for instructions and the answer. */
const PROMPT_CHARS_PER_CONTEXT_TOKEN = 1.5;

/** What a one-shot developer sees of the workspace, and does to it. */
export type Workplace = Pick<OneShotHost, "surroundings" | "carryOut">;

/** For other work than a task's own, such as mending a conflict. */
const NOWHERE: Workplace = {
  surroundings: async () => ({ background: null, starrable: [], neighbours: [] }),
  carryOut() {},
};

export function oneShotEngineFor(context: StepContext, profile: Profile, workplace: Workplace = NOWHERE): Engine {
  const { endpoint, model } = modelOf(context, profile);
  const fitting = Math.floor((model.contextTokens ?? Infinity) * PROMPT_CHARS_PER_CONTEXT_TOKEN);

  return oneShotEngine({
    stream: modelStream(endpoint, model.name),
    promptChars: Math.min(fitting, limits.maxOneShotPromptChars),
    acceptsImages: model.acceptsImages,
    instructions: (rolePrompt) => instructionsFor(rolePrompt, profile),
    ...workplace,
  });
}
