import type { Engine } from "../agents/engine.ts";
import { nativeEngine } from "../agents/native/native-engine.ts";
import { modelOf } from "../models/binding.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";

export function nativeEngineFor(context: StepContext, profile: Profile): Engine {
  const { endpoint, model } = modelOf(context, profile);

  return nativeEngine(endpoint, model.name, model);
}
