import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { AcpHost } from "../agents/acp/host.ts";
import { shownCommand } from "../agents/acp/shown-command.ts";
import type { Engine } from "../agents/engine.ts";
import { ExpectedError } from "../errors.ts";
import { redactor } from "../mcp/secrets.ts";
import { awaitAnswer, inPlace } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { Runs, runs } from "../tables/runs.ts";
import { Tasks } from "../tables/tasks.ts";
import { environmentOf } from "./environment.ts";

export function acpEngineFor(context: StepContext, profile: Profile): Engine {
  return async (turn) => {
    // Loaded on demand, so that the protocols' libraries do not slow every start.
    const { acpEngine } = await import("../agents/acp/acp-engine.ts");
    const variables = environmentOf(context.keys, profile.agentId);

    return acpEngine(hostFor(context, profile, variables))(turn).catch((error) => {
      // An agent that refuses a key may well print it.
      if (error instanceof ExpectedError) error.message = redactor(variables)(error.message);
      throw error;
    });
  };
}

function hostFor(
  context: StepContext,
  { name, acpCommand: command }: Profile,
  variables: Record<string, string>,
): AcpHost {
  const { store, step, runner, track } = context;
  if (command === null) throw new Error(`${name} is an ACP agent with no command.`);

  return {
    command: shownCommand(command),
    start: (folder) => runner.open({ command, folder, variables, track }),

    async askPermission(request, signal) {
      if (step.taskId !== null && Tasks.get(store, step.taskId).configuration.allowCommands) return { approved: true };

      const runId = Runs.last(store, eq(runs.stepId, step.id))?.id ?? null;
      const question = { ...request, kind: "PERMISSION", key: randomUUID(), runId } as const;
      const { status, choice, answer } = await awaitAnswer({ ...context, signal }, question);

      return { approved: status === "APPROVED", choice, reason: answer };
    },

    inPlace: (work, signal) => inPlace({ ...context, signal }, work),
  };
}
