import { Tasks } from "../server/tables/tasks.ts";
import { revisionsOf } from "../server/tasks/revisions.ts";
import { carriedSources } from "../server/tasks/sources.ts";
import { builder } from "./builder.ts";
import { batched, childrenBy } from "./loaders.ts";
import { IssueType, MessageType, PullRequestType, TaskType } from "./nodes.ts";
import { listPage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

const tasksOfMessage = childrenBy(Tasks, "attachedMessageId");

const revisionsOfPull = batched((reader, ids) => {
  const found = revisionsOf(reader, ids);
  return (id) => found.filter(({ pullRequestId }) => pullRequestId === id).map(({ task }) => task);
});

builder.objectFields(TaskType, (t) => ({
  issue: t.expose("issueId", { type: IssueType, nullable: true, description: "The issue that its merge closes." }),
  attachedMessage: t.expose("attachedMessageId", {
    type: MessageType,
    nullable: true,
    description: "The message that is its source. Both roles get its text as untrusted context.",
  }),
}));

builder.objectField(MessageType, "attachedTo", (t) =>
  t.field({
    type: TaskType.connection,
    description: "The tasks that have it as their source.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await tasksOfMessage(context, id)),
  }),
);

builder.objectFields(PullRequestType, (t) => ({
  carriedMessage: t.field({
    type: MessageType,
    nullable: true,
    description: "The source that a revision of it takes over, unless given another.",
    resolve: async ({ id }, _args, context) => carriedSources((await factsOfPull(context, id)).task).attachedMessageId,
  }),
  revisedBy: t.field({
    type: TaskType.connection,
    description: "The tasks that started from its work.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await revisionsOfPull(context, id)),
  }),
}));
