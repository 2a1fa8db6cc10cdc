import type { EnumRef, FieldMap, InputFieldRef, ObjectFieldBuilder } from "@pothos/core";
import { type Capability, type EngineKind, type Restrictions, restrictableTools } from "../server/tables/agents.ts";
import { builder, type Types } from "./builder.ts";
import { enumType } from "./fields.ts";
import type { InputBuilder } from "./mutation.ts";

export const EngineKindType: EnumRef<Types, EngineKind> = enumType("EngineKind", "What drives an agent.", {
  NATIVE: "Wardroom's own loop, on a model that calls tools.",
  ACP: "A coding agent of the user's, over the Agent Client Protocol.",
  ONE_SHOT: "One schema-constrained call, for small models without tools.",
});

const CapabilityType = enumType<Capability>("Capability", "Something that an agent may be allowed to do.", {
  DISCUSS: "Answer in a room.",
  PROPOSE_CHANGES: "Carry out tasks.",
  REVIEW: "Review deliveries.",
  STAR: "Star projects.",
});

const DESCRIPTIONS: Record<keyof Restrictions, string> = {
  capabilities: "What it may do. Null sets no bound.",
  tools: "Which of `restrictableTools` it has. Null sets no bound.",
  mcpServers: "The MCP servers that it may use, by name. Null sets no bound.",
  skills: "The skills that it may load, by name. Null sets no bound.",
  timeLimitMinutes: "How long one of its runs may work. Null sets no bound.",
};

export function restrictionFields<Row extends Restrictions>(rowFields: ObjectFieldBuilder<Types, Row>): FieldMap {
  const t = rowFields as unknown as ObjectFieldBuilder<Types, Restrictions>;
  const options = (field: keyof Restrictions) => ({ nullable: true as const, description: DESCRIPTIONS[field] });

  return {
    capabilities: t.expose("capabilities", { type: [CapabilityType], ...options("capabilities") }),
    tools: t.exposeStringList("tools", options("tools")),
    mcpServers: t.exposeStringList("mcpServers", options("mcpServers")),
    skills: t.exposeStringList("skills", options("skills")),
    timeLimitMinutes: t.exposeInt("timeLimitMinutes", options("timeLimitMinutes")),
  };
}

export function restrictionInput(t: InputBuilder): {
  [Field in keyof Restrictions]: InputFieldRef<Types, Restrictions[Field] | undefined>;
} {
  return {
    capabilities: t.field({ type: [CapabilityType], description: DESCRIPTIONS.capabilities }),
    tools: t.stringList({ description: DESCRIPTIONS.tools }),
    mcpServers: t.stringList({ description: DESCRIPTIONS.mcpServers }),
    skills: t.stringList({ description: DESCRIPTIONS.skills }),
    timeLimitMinutes: t.int({ description: DESCRIPTIONS.timeLimitMinutes }),
  };
}

builder.queryField("restrictableTools", (t) =>
  t.stringList({ description: "The tools that can be withheld from an agent.", resolve: () => restrictableTools }),
);
