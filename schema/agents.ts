import { updateMember } from "../server/rooms/commands.ts";
import { agents, type Role } from "../server/tables/agents.ts";
import { Models } from "../server/tables/models.ts";
import { Members } from "../server/tables/rooms.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { AgentType, MemberType, ModelType, RoomType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const RoleType = enumType<Role>("Role", "What an agent is for.", {
  COORDINATOR: "Answers the user.",
  DEVELOPER: "Carries out tasks.",
  REVIEWER: "Reviews deliveries.",
});

AgentType.implement({
  description: "A saved profile.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    role: t.expose("role", { type: RoleType, description: "What it is for." }),
    instructions: t.exposeString("instructions", { description: "Added to its role's prompt." }),
  }),
});

MemberType.implement({
  description: "An agent's seat in a room.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called in the room." }),
    agent: t.expose("agentId", { type: AgentType, description: "The profile that it inherits." }),
    room: t.expose("roomId", { type: RoomType, description: "Where it sits." }),
    model: t.expose("modelId", {
      type: ModelType,
      nullable: true,
      description: "Its own model. Null follows its agent.",
    }),
  }),
});

builder.queryField("agents", (t) =>
  t.field({
    type: AgentType.connection,
    description: "The saved agents.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, agents),
  }),
);

mutation("updateMember", {
  description: "Changes a member. Tasks that exist keep what they were created with.",
  type: MemberType,
  input: (t) => ({
    ...revisedInput(t),
    name: t.string({ description: "Its new name." }),
    modelId: t.id({ description: "Its own model. Null goes back to its agent's." }),
  }),
  ids: { id: Members, modelId: Models },
  resolve: (input, writer) => writer.commit((tx) => updateMember(tx, input)),
});
