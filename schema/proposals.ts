import { and, eq, inArray } from "drizzle-orm";
import { dismissProposal, proposalRefusals } from "../server/proposals/commands.ts";
import { adoptProposal } from "../server/requests/adopt-proposal.ts";
import { Projects } from "../server/tables/projects.ts";
import { type Draft, type Proposal, type ProposalState, Proposals, proposals } from "../server/tables/proposals.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { RoleType } from "./agents.ts";
import { builder } from "./builder.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { childBy, rowById } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import {
  AgentType,
  AgreementType,
  MemberType,
  MessageType,
  ProjectType,
  ProposalType,
  RoomType,
  RunType,
  TaskType,
} from "./nodes.ts";
import { tablePage } from "./paging.ts";

const proposalOfMessage = childBy(Proposals, "messageId");
const roomById = rowById(Rooms);
const projectById = rowById(Projects);

const ProposalKindType = enumType<Draft["kind"]>("ProposalKind", "What adopting a proposal makes.", {
  AGREEMENT: "An agreement of its room.",
  TASK: "A task.",
  MEMBER: "A seat in its room for a saved agent.",
  AGENT: "A saved agent.",
});

const ProposalStateType = enumType<ProposalState>("ProposalState", "How a proposal stands.", {
  OPEN: "It waits for the user.",
  ADOPTED: "The user carried it out.",
  DISMISSED: "The user turned it down.",
  WITHDRAWN: "The run that made it was cancelled.",
});

const ActionsType = actionsType("ProposalActions", {
  adopt: "`adoptProposal`, apart from what the command that it runs may refuse.",
  dismiss: "`dismissProposal`",
});

const resultIf = (kind: Draft["kind"]) => (proposal: Proposal) =>
  proposal.draft.kind === kind ? proposal.resultId : null;

ProposalType.implement({
  description: "A card that a member drafted. It does nothing until the user adopts it.",
  fields: (t) => ({
    ...revisedFields(t),
    room: t.expose("roomId", { type: RoomType, description: "Where it was made." }),
    card: t.expose("messageId", { type: MessageType, description: "Its place in the timeline." }),
    author: t.expose("memberId", { type: MemberType, description: "Who made it." }),
    run: t.expose("runId", { type: RunType, description: "The turn in which it was made." }),
    state: t.expose("state", { type: ProposalStateType, description: "How it stands." }),
    rationale: t.exposeString("rationale", { description: "Why its author suggests it." }),
    kind: t.field({ type: ProposalKindType, description: "What it would make.", resolve: ({ draft }) => draft.kind }),
    text: t.string({
      nullable: true,
      description: "The rule, the task's goal or the agent's instructions.",
      resolve: ({ draft }) => ("text" in draft ? draft.text : null),
    }),
    name: t.string({
      nullable: true,
      description: "The name of the member or agent.",
      resolve: ({ draft }) => ("name" in draft ? draft.name : null),
    }),
    role: t.field({
      type: RoleType,
      nullable: true,
      description: "The role of the agent to save.",
      resolve: ({ draft }) => (draft.kind === "AGENT" ? draft.role : null),
    }),
    project: t.field({
      type: ProjectType,
      nullable: true,
      description: "Where the task would work.",
      resolve: ({ draft }) => (draft.kind === "TASK" ? draft.projectId : null),
    }),
    agent: t.field({
      type: AgentType,
      nullable: true,
      description: "The saved agent to seat, or the one that adoption saved.",
      resolve: (proposal) => (proposal.draft.kind === "MEMBER" ? proposal.draft.agentId : resultIf("AGENT")(proposal)),
    }),
    agreement: t.field({
      type: AgreementType,
      nullable: true,
      description: "The agreement that adoption pinned.",
      resolve: resultIf("AGREEMENT"),
    }),
    task: t.field({
      type: TaskType,
      nullable: true,
      description: "The task that adoption started.",
      resolve: resultIf("TASK"),
    }),
    member: t.field({
      type: MemberType,
      nullable: true,
      description: "The member that adoption seated.",
      resolve: resultIf("MEMBER"),
    }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      async resolve(proposal, _args, context) {
        const { roomId, draft } = proposal;
        const project = draft.kind === "TASK" ? await projectById(context, draft.projectId) : null;

        return proposalRefusals(proposal, await roomById(context, roomId), project);
      },
    }),
  }),
});

builder.objectField(MessageType, "proposal", (t) =>
  t.field({
    type: ProposalType,
    nullable: true,
    description: "The proposal whose card it is.",
    resolve: ({ id }, _args, context) => proposalOfMessage(context, id),
  }),
);

builder.objectField(RoomType, "proposals", (t) =>
  t.field({
    type: ProposalType.connection,
    description: "What its members have proposed.",
    args: {
      ...t.arg.connectionArgs(),
      states: t.arg({ type: [ProposalStateType], description: "Only in these states." }),
    },
    resolve({ id }, args, context) {
      const inState = args.states ? inArray(proposals.state, args.states) : undefined;
      return tablePage(context, args, proposals, and(eq(proposals.roomId, id), inState));
    },
  }),
);

mutation("adoptProposal", {
  description: "Carries a proposal out, as the user's own command. If that command refuses, the card stays open.",
  scope: "approve",
  type: ProposalType,
  ids: { id: Proposals },
  input: revisedInput,
  resolve: (input, writer, services) => adoptProposal(services, writer, input),
});

mutation("dismissProposal", {
  description: "Turns a proposal down.",
  scope: "approve",
  type: ProposalType,
  ids: { id: Proposals },
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => dismissProposal(tx, input)),
});
