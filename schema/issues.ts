import { and, eq, inArray, type SQL } from "drizzle-orm";
import { type IssueRefusals, issueRefusals, suggestedGoal } from "../server/issues/actions.ts";
import { closeIssue, commentOnIssue, createIssue, reopenIssue, updateIssue } from "../server/issues/commands.ts";
import { countComments, issueLinks, issuesMatching } from "../server/issues/queries.ts";
import { type IssueState, Issues, issueComments, issues } from "../server/tables/issues.ts";
import { Projects } from "../server/tables/projects.ts";
import { tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { actionsType, createdField, enumType, revisedFields } from "./fields.ts";
import { batchedMap, rowById } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { IssueCommentType, IssueType, MessageType, ProjectType, PullRequestType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const projectById = rowById(Projects);

const commentCount = batchedMap(countComments);

const issueOfMessage = batchedMap(issueLinks);

const StateType = enumType<IssueState>("IssueState", "How an issue stands.", {
  OPEN: "It is still to be done.",
  CLOSED: "A merge resolved it, or the user closed it.",
});

const ActionsType = actionsType<keyof IssueRefusals>("IssueActions", {
  edit: "`updateIssue`",
  comment: "`commentOnIssue`",
  close: "`closeIssue`",
  reopen: "`reopenIssue`",
  startTask: "`startTask`, with this as its `issueId`.",
});

IssueType.implement({
  description: "Something to be done in a project. It is never deleted, and by itself starts no work.",
  fields: (t) => ({
    ...revisedFields(t),
    project: t.expose("projectId", { type: ProjectType, description: "What it is about." }),
    number: t.exposeInt("number", { description: "Its number in its project." }),
    title: t.exposeString("title", { description: "One line." }),
    body: t.exposeString("body", { description: "Markdown, exactly as written. It may be empty." }),
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    closedAt: t.expose("closedAt", { type: "DateTime", nullable: true, description: "Set while it is closed." }),
    closedBy: t.expose("closedByPullRequestId", {
      type: PullRequestType,
      nullable: true,
      description: "The pull request whose merge closed it.",
    }),
    suggestedGoal: t.string({ description: "A goal for a task that is to resolve it.", resolve: suggestedGoal }),
    commentCount: t.int({
      description: "How many comments it has.",
      resolve: async ({ id }, _args, context) => (await commentCount(context, id)) ?? 0,
    }),
    comments: t.field({
      type: IssueCommentType.connection,
      description: "What was said of it.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) => tablePage(context, args, issueComments, eq(issueComments.issueId, id)),
    }),
    tasks: t.field({
      type: TaskType.connection,
      description: "The tasks that are linked to it.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) => tablePage(context, args, tasks, eq(tasks.issueId, id)),
    }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      resolve: async (issue, _args, context) => issueRefusals(issue, await projectById(context, issue.projectId)),
    }),
  }),
});

IssueCommentType.implement({
  description: "The user's words on an issue.",
  fields: (t) => ({
    ...createdField(t),
    issue: t.expose("issueId", { type: IssueType, description: "What it is on." }),
    body: t.exposeString("body", { description: "Markdown, exactly as written." }),
  }),
});

function issuesOf(projectId: number, states: IssueState[] | null | undefined): SQL | undefined {
  return and(eq(issues.projectId, projectId), states ? inArray(issues.state, states) : undefined);
}

builder.objectFields(ProjectType, (t) => ({
  issues: t.field({
    type: IssueType.connection,
    description: "Its issues.",
    args: { ...t.arg.connectionArgs(), states: t.arg({ type: [StateType], description: "Only in these states." }) },
    resolve: ({ id }, args, context) => tablePage(context, args, issues, issuesOf(id, args.states)),
  }),
  searchIssues: t.field({
    type: IssueType.connection,
    description: "Its issues that hold every word of a query, in their title, body, comments or number.",
    args: {
      ...t.arg.connectionArgs(),
      query: t.arg.string({ required: true, description: "Words or parts of words. No character is an operator." }),
      states: t.arg({ type: [StateType], description: "Only in these states." }),
    },
    resolve({ id }, args, context) {
      return tablePage(context, args, issues, and(issuesOf(id, args.states), issuesMatching(args.query)));
    },
  }),
}));

builder.objectField(MessageType, "issue", (t) =>
  t.field({
    type: IssueType,
    nullable: true,
    description: "The issue that it tells of.",
    resolve: ({ id }, _args, context) => issueOfMessage(context, id),
  }),
);

lookupField("issue", IssueType);

const onIssue = { type: IssueType, ids: { id: Issues } };

mutation("createIssue", {
  description: "Opens an issue with the project's next number.",
  type: IssueType,
  input: (t) => ({
    projectId: t.id({ required: true, description: "What it is about." }),
    title: t.string({ required: true, description: "One line." }),
    body: t.string({ description: "Markdown." }),
  }),
  ids: { projectId: Projects },
  resolve: (input, writer) => writer.commit((tx) => createIssue(tx, input)),
});

mutation("updateIssue", {
  ...onIssue,
  description: "Changes an issue's words. What is left out stays.",
  input: (t) => ({
    ...revisedInput(t),
    title: t.string({ description: "One line." }),
    body: t.string({ description: "Markdown." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => updateIssue(tx, input)),
});

mutation("closeIssue", {
  ...onIssue,
  description: "Closes an issue. Its tasks go on.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => closeIssue(tx, input)),
});

mutation("reopenIssue", {
  ...onIssue,
  description: "Opens a closed issue again.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => reopenIssue(tx, input)),
});

mutation("commentOnIssue", {
  description: "Adds a comment to an issue, open or closed. It wakes nobody.",
  type: IssueCommentType,
  input: (t) => ({
    issueId: t.id({ required: true, description: "What to comment on." }),
    body: t.string({ required: true, description: "Markdown." }),
  }),
  ids: { issueId: Issues },
  resolve: (input, writer) => writer.commit((tx) => commentOnIssue(tx, input)),
});
