import { closedIfArchived } from "../projects/archive.ts";
import { busyRefusal, mergeUnderWay, pullMachine } from "../pulls/actions.ts";
import type { PullFacts } from "../pulls/facts.ts";
import type { Integration } from "../tables/integrations.ts";
import { integrationMachine } from "./states.ts";

export type IntegrationRefusals = Record<"freeze" | "resolve" | "cancel", string | null>;

export function integrationRefusals({ state }: Integration, facts: PullFacts): IntegrationRefusals {
  const unprepared = state === "PREPARING" ? "Its worktree is not ready." : null;

  return {
    ...closedIfArchived(facts.project, {
      freeze: integrationMachine.refusal(state, "freeze") ?? unprepared ?? busyRefusal(facts),
      resolve: integrationMachine.refusal(state, "resolve") ?? busyRefusal(facts),
    }),
    cancel:
      integrationMachine.refusal(state, "cancel") ??
      pullMachine.refusal(facts.pull.state, "revise") ??
      mergeUnderWay(facts),
  };
}
