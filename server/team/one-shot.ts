import type { Engine } from "../agents/engine.ts";
import { oneShotEngine } from "../agents/one-shot/one-shot-engine.ts";
import { modelStream } from "../agents/providers/model-stream.ts";
import { limits } from "../limits.ts";
import { modelOf } from "../models/binding.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { carryOut, surroundingsOf } from "./one-shot-task.ts";
import { instructionsFor } from "./profiles.ts";

/** Source runs at about three characters a token, and half the window is left for instructions and the answer. */
const PROMPT_CHARS_PER_CONTEXT_TOKEN = 1.5;

export function oneShotEngineFor(context: StepContext, profile: Profile): Engine {
  const { endpoint, model } = modelOf(context, profile);
  const fitting = Math.floor((model.contextTokens ?? Infinity) * PROMPT_CHARS_PER_CONTEXT_TOKEN);

  return oneShotEngine({
    stream: modelStream(endpoint, model.name),
    promptChars: Math.min(fitting, limits.maxOneShotPromptChars),
    acceptsImages: model.acceptsImages,
    instructions: (rolePrompt) => instructionsFor(rolePrompt, profile),
    surroundings: () => surroundingsOf(context, profile),
    carryOut: (decisions) => carryOut(context, profile, decisions),
  });
}
