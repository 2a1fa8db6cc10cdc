import { dutiesOf, removeMember } from "../server/removal/members.ts";
import { addMember, copyMember, updateMember } from "../server/rooms/members.ts";
import { Agents } from "../server/tables/agents.ts";
import { Models } from "../server/tables/models.ts";
import { Projects } from "../server/tables/projects.ts";
import { Members, Rooms } from "../server/tables/rooms.ts";
import { tasks } from "../server/tables/tasks.ts";
import { isActive } from "../server/team/profiles.ts";
import { revisedFields } from "./fields.ts";
import { rowById } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { nodePage } from "./node-page.ts";
import { AgentType, MemberType, ModelType, ProjectType, RoomType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { restrictionFields, restrictionInput } from "./restrictions.ts";

const agentById = rowById(Agents);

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
    projects: t.field({
      type: ProjectType.connection,
      nullable: true,
      description: "Which of the room's projects it may use, if its agent may too. Null means all, later ones too.",
      args: t.arg.connectionArgs(),
      resolve: ({ projectIds }, args, context) => projectIds && nodePage(context, args, ProjectType, projectIds),
    }),
    enabled: t.exposeBoolean("enabled", { description: "If not, it takes nothing new. What it has in hand goes on." }),
    active: t.boolean({
      description: "It takes new work: it has its seat, and both it and its agent are enabled.",
      resolve: async (member, _args, context) => isActive(await agentById(context, member.agentId), member),
    }),
    removedAt: t.expose("removedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it left the room. Its messages and finished tasks still name it.",
    }),
    unfinishedTasks: t.field({
      type: TaskType.connection,
      description: "The tasks that it develops or reviews, which have neither landed nor been abandoned.",
      args: t.arg.connectionArgs(),
      resolve: (member, args, context) => tablePage(context, args, tasks, dutiesOf(context.services.store, member)),
    }),
  }),
});

mutation("addMember", {
  description: "Seats an agent in a room.",
  scope: "approve",
  type: MemberType,
  input: (t) => ({
    roomId: t.id({ required: true, description: "Where." }),
    agentId: t.id({ required: true, description: "Whom." }),
    name: t.string({ description: "What to call it there. The agent's name, unless given." }),
    projectIds: t.idList({
      description:
        "The projects that it may use. Left out, those that the room has now. Null means all, later ones too.",
    }),
  }),
  ids: { roomId: Rooms, agentId: Agents, projectIds: Projects },
  resolve: (input, writer) => writer.commit((tx) => addMember(tx, input)),
});

mutation("updateMember", {
  description: "Changes a member. What is left out stays, and tasks that exist keep what they were created with.",
  scope: "approve",
  type: MemberType,
  input: (t) => ({
    ...revisedInput(t),
    ...restrictionInput(t),
    name: t.string({ description: "Its new name." }),
    agentId: t.id({ description: "Seats another agent in its place." }),
    modelId: t.id({ description: "Its own model. Null goes back to its agent's." }),
    projectIds: t.idList({ description: "The room's projects that it may use. Null means all, later ones too." }),
    enabled: t.boolean({ description: "False keeps it from new conversation, tasks and reviews." }),
  }),
  ids: { id: Members, agentId: Agents, modelId: Models, projectIds: Projects },
  resolve: (input, writer) => writer.commit((tx) => updateMember(tx, input)),
});

mutation("copyMember", {
  description: "Seats a second member with the same agent, model, restrictions and projects.",
  scope: "approve",
  type: MemberType,
  input: revisedInput,
  ids: { id: Members },
  resolve: (input, writer) => writer.commit((tx) => copyMember(tx, input)),
});

mutation("removeMember", {
  description:
    "Takes a member out of its room. It is refused if an unfinished task would lose its developer or reviewer.",
  scope: "approve",
  type: MemberType,
  input: (t) => ({
    ...revisedInput(t),
    successorId: t.id({ description: "The member that takes over its unfinished tasks. None may be under way." }),
  }),
  ids: { id: Members, successorId: Members },
  resolve: (input, writer) => writer.commit((tx) => removeMember(tx, input)),
});
