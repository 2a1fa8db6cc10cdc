import type { Engine } from "../agents/engine.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { acpEngineFor } from "./acp.ts";
import { nativeEngineFor } from "./native.ts";

export function engineFor(context: StepContext, profile: Profile): Engine {
  return profile.engine === "ACP" ? acpEngineFor(context, profile) : nativeEngineFor(context, profile);
}
