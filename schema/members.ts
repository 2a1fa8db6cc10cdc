import { addMember, updateMember } from "../server/rooms/members.ts";
import { Agents } from "../server/tables/agents.ts";
import { Models } from "../server/tables/models.ts";
import { Members, Rooms } from "../server/tables/rooms.ts";
import { revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { AgentType, MemberType, ModelType, RoomType } from "./nodes.ts";
import { restrictionFields, restrictionInput } from "./restrictions.ts";

MemberType.implement({
  description: "An agent's seat in a room. Its restrictions narrow its agent's.",
  fields: (t) => ({
    ...revisedFields(t),
    ...restrictionFields(t),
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

mutation("addMember", {
  description: "Seats an agent in a room.",
  type: MemberType,
  input: (t) => ({
    roomId: t.id({ required: true, description: "Where." }),
    agentId: t.id({ required: true, description: "Whom." }),
    name: t.string({ description: "What to call it there. The agent's name, unless given." }),
  }),
  ids: { roomId: Rooms, agentId: Agents },
  resolve: (input, writer) => writer.commit((tx) => addMember(tx, input)),
});

mutation("updateMember", {
  description: "Changes a member. What is left out stays, and tasks that exist keep what they were created with.",
  type: MemberType,
  input: (t) => ({
    ...revisedInput(t),
    ...restrictionInput(t),
    name: t.string({ description: "Its new name." }),
    agentId: t.id({ description: "Seats another agent in its place." }),
    modelId: t.id({ description: "Its own model. Null goes back to its agent's." }),
  }),
  ids: { id: Members, agentId: Agents, modelId: Models },
  resolve: (input, writer) => writer.commit((tx) => updateMember(tx, input)),
});
