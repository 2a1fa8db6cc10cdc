import { abandonRefusal } from "../server/cleanup/abandon.ts";
import { cleanupRefusal } from "../server/cleanup/survey.ts";
import { verificationOf } from "../server/pulls/merge-gate.ts";
import { heldStage } from "../server/pulls/verdict.ts";
import { startTask } from "../server/requests/start-task.ts";
import { Attachments } from "../server/tables/attachments.ts";
import { Issues } from "../server/tables/issues.ts";
import { Messages } from "../server/tables/messages.ts";
import { Projects } from "../server/tables/projects.ts";
import { PullRequests } from "../server/tables/pulls.ts";
import { Members, Rooms } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { cancelTask, retryTask } from "../server/tasks/commands.ts";
import { taskLinks } from "../server/tasks/messages.ts";
import { taskRefusals } from "../server/tasks/refusals.ts";
import { responseCounts } from "../server/tasks/responses.ts";
import { dependableStates } from "../server/tasks/states.ts";
import { steeringRefusal } from "../server/tasks/steering.ts";
import { builder } from "./builder.ts";
import { VerificationType } from "./checks.ts";
import { cleanupOfTask } from "./cleanup.ts";
import { actionsType, revisedFields } from "./fields.ts";
import { batchedMap, childBy, rowById } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { MemberType, MessageType, ProjectType, PullRequestType, RoomType, TaskType } from "./nodes.ts";
import { factsOfPull } from "./pull-facts.ts";
import { LandingType, TaskConfigurationType, TaskStageType, TaskStateType } from "./task-types.ts";

const projectById = rowById(Projects);
const pullOfTask = childBy(PullRequests, "taskId");

const linkOfMessage = batchedMap(taskLinks);

const responsesOfTask = batchedMap(responseCounts);

const TaskActionsType = actionsType("TaskActions", {
  cancel: "`cancelTask`",
  retry: "`retryTask`",
  amend: "`amendTask`",
  deliverEdits: "`deliverEdits`",
  useCurrentSettings: "`useCurrentSettings`",
  dropDependency: "`dropDependency`, for any of its `dependencies`.",
  steer: "`steerTask`",
  abandon: "`abandonTask`",
  cleanUp: "`cleanupPreview`, which may find more in the way, and then `cleanUp`.",
});

TaskType.implement({
  description: "One member's assignment in one project, with a worktree and a frozen configuration.",
  fields: (t) => ({
    ...revisedFields(t),
    number: t.exposeInt("number", { description: "Its number in its project." }),
    title: t.exposeString("title", {
      description: "What its planner or its issue calls it, or else the start of its goal.",
    }),
    goal: t.exposeString("goal", { description: "What the user asked for, followed by each amendment." }),
    state: t.expose("state", { type: TaskStateType, description: "How it stands." }),
    stage: t.expose("stage", { type: TaskStageType, description: "How far it has come." }),
    heldStage: t.field({
      type: TaskStageType,
      nullable: true,
      description: "CHECK or REVIEW, while what came of that stage waits for the user's decision.",
      resolve: heldStage,
    }),
    runningSince: t.expose("runningSince", {
      type: "DateTime",
      nullable: true,
      description: "When its stage began, or went on after a wait. Null unless it is running.",
    }),
    verification: t.field({
      type: VerificationType,
      nullable: true,
      description: "What the checks say of its latest delivery, once it has one.",
      async resolve({ id }, _args, context) {
        const pull = await pullOfTask(context, id);
        return pull && verificationOf((await factsOfPull(context, pull.id)).checks);
      },
    }),
    landing: t.expose("landing", { type: LandingType, description: "Whether its work is on the target." }),
    needsUser: t.boolean({
      description: "It goes no further without the user. False while its project is archived.",
      resolve: ({ needKind }) => needKind !== null,
    }),
    dependable: t.boolean({
      description: "It is worth offering as a dependency: it has not landed, and was not cancelled or abandoned.",
      resolve: ({ state }) => dependableStates.includes(state),
    }),
    reason: t.exposeString("reason", { nullable: true, description: "Why it stopped, or what it needs." }),
    reasonCode: t.exposeString("reasonCode", {
      nullable: true,
      description: "The reason's name, such as SETUP_FAILED. Expect names that you do not know.",
    }),
    summary: t.exposeString("summary", { nullable: true, description: "The developer's last reply." }),
    responseCount: t.int({
      description: "How many responses models gave for it. A call that was refused gave none.",
      resolve: async ({ id }, _args, context) => (await responsesOfTask(context, id)) ?? 0,
    }),
    targetBranch: t.exposeString("targetBranch", { description: "The branch that it starts from and lands on." }),
    baseCommit: t.expose("baseCommit", {
      type: "CommitId",
      nullable: true,
      description: "Where its worktree started.",
    }),
    worktreePath: t.exposeString("worktreePath", {
      nullable: true,
      description: "Its working folder, once there is one.",
    }),
    configuration: t.expose("configuration", { type: TaskConfigurationType, description: "What it runs under." }),
    project: t.expose("projectId", { type: ProjectType, description: "What it works on." }),
    room: t.expose("roomId", { type: RoomType, description: "Where it was asked for." }),
    member: t.expose("memberId", { type: MemberType, description: "Its developer." }),
    sourceMessage: t.expose("sourceMessageId", {
      type: MessageType,
      description: "The message that asked for it.",
    }),
    pullRequest: t.field({
      type: PullRequestType,
      nullable: true,
      description: "Opened by its first delivery.",
      resolve: ({ id }, _args, context) => pullOfTask(context, id),
    }),
    actions: t.field({
      type: TaskActionsType,
      description: "What the user can do with it now.",
      async resolve(task, _args, context) {
        const [pull, project, cleanup] = await Promise.all([
          pullOfTask(context, task.id),
          projectById(context, task.projectId),
          cleanupOfTask(context, task.id),
        ]);

        return {
          ...taskRefusals(task, pull, project),
          steer: steeringRefusal(task),
          abandon: abandonRefusal(task),
          cleanUp: cleanupRefusal(task, cleanup?.state === "REMOVING"),
        };
      },
    }),
  }),
});

builder.objectFields(MessageType, (t) => ({
  task: t.field({
    type: TaskType,
    nullable: true,
    description: "The task that it started or tells of. If it started several, see `request`.",
    resolve: async ({ id }, _args, context) => (await linkOfMessage(context, id))?.taskId,
  }),
  card: t.field({
    type: TaskType,
    nullable: true,
    description: "Set when the message is best shown as this task's live card.",
    async resolve({ id }, _args, context) {
      const link = await linkOfMessage(context, id);
      return link?.card ? link.taskId : null;
    },
  }),
}));

lookupField("task", TaskType);

mutation("startTask", {
  description: "Gives a goal straight to a room's developer.",
  type: TaskType,
  input: (t) => ({
    projectId: t.id({ required: true, description: "What to work on." }),
    goal: t.string({ required: true, description: "What to do." }),
    attachmentIds: t.idList({ description: "Files sent to `/uploads`." }),
    roomId: t.id({ description: "The project's home room, unless given." }),
    targetBranch: t.string({ description: "The project's default branch, unless given." }),
    memberId: t.id({ description: "The room's least busy developer, unless given." }),
    dependsOn: t.idList({ description: "Tasks that must pass checks and review before it starts." }),
    issueId: t.id({ description: "An open issue. Both roles read it, and the merge closes it." }),
    attachedMessageId: t.id({ description: "A message in General or a room of the project, as untrusted context." }),
    revises: t.id({ description: "An unmerged pull request, from whose current delivery it starts." }),
    checkCommands: t.stringList({
      description: "Checks for this task, besides the project's. Needs the approve scope.",
    }),
    allowCommands: t.boolean({ description: "Approves this task's commands in advance. Needs the approve scope." }),
  }),
  ids: {
    attachmentIds: Attachments,
    projectId: Projects,
    roomId: Rooms,
    memberId: Members,
    dependsOn: Tasks,
    revises: PullRequests,
    issueId: Issues,
    attachedMessageId: Messages,
  },
  resolve: (input, writer, services) => startTask(services, writer, input),
});

mutation("cancelTask", {
  description: "Stops a task and its processes. Its worktree and deliveries are kept.",
  type: TaskType,
  input: revisedInput,
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => cancelTask(tx, input)),
});

mutation("retryTask", {
  description: "Repeats the step that stopped a task, or reruns the checks and review of one that they held back.",
  type: TaskType,
  input: revisedInput,
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => retryTask(tx, input)),
});
