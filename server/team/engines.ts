import type { Engine } from "../agents/engine.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { acpEngineFor } from "./acp.ts";
import { nativeEngineFor } from "./native.ts";
import { oneShotEngineFor, type Workplace } from "./one-shot.ts";

export function engineFor(context: StepContext, profile: Profile, workplace?: Workplace): Engine {
  switch (profile.engine) {
    case "NATIVE":
      return nativeEngineFor(context, profile);
    case "ACP":
      return acpEngineFor(context, profile);
    case "ONE_SHOT":
      return oneShotEngineFor(context, profile, workplace);
  }
}
