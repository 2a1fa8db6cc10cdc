import { installedAgents, type KnownAgent } from "../server/agents/acp/known-agents.ts";
import { type EngineGuarantees, engineGuarantees } from "../server/team/guarantees.ts";
import { builder } from "./builder.ts";
import { EngineKindType } from "./restrictions.ts";

const EngineType = builder.objectRef<EngineGuarantees>("Engine").implement({
  description: "An engine, and how far Wardroom can hold it to its settings.",
  fields: (t) => ({
    kind: t.expose("kind", { type: EngineKindType, description: "Which one it is." }),
    description: t.exposeString("description", { description: "What it is for." }),
    enforced: t.exposeStringList("enforced", { description: "What Wardroom guarantees, a sentence each." }),
    notEnforced: t.exposeStringList("notEnforced", { description: "What it cannot guarantee, a sentence each." }),
  }),
});

const AcpAgentType = builder.objectRef<KnownAgent>("AcpAgent").implement({
  description: "An installed program that speaks the Agent Client Protocol.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What it is called." }),
    command: t.exposeString("command", { description: "What to give an agent as its `acpCommand`." }),
  }),
});

builder.queryFields((t) => ({
  engines: t.field({ type: [EngineType], description: "The three engines.", resolve: () => engineGuarantees }),
  acpAgents: t.field({
    type: [AcpAgentType],
    description: "The well-known ACP agents on the server's PATH. Any other command can be used too.",
    resolve: (_root, _args, { services }) => installedAgents(services.environment.PATH),
  }),
}));
