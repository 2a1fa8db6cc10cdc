import { type Event, events } from "../server/store/tables.ts";
import { IssueComments, Issues } from "../server/tables/issues.ts";
import { Messages } from "../server/tables/messages.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { Versions } from "../server/tables/versions.ts";
import { earlyEndStates, earlyEnds } from "../server/timeline/early-end.ts";
import {
  entriesRewordedBy,
  isOnProjectTimeline,
  isOnTimeline,
  projectTimeline,
  TimelineEntries,
  taskTimeline,
  type Wording,
  wordEntries,
} from "../server/timeline/entries.ts";
import { builder } from "./builder.ts";
import { EventType } from "./events.ts";
import { createdField } from "./fields.ts";
import { findRowId, type Named, rowId } from "./ids.ts";
import { batched, batchedMap, rowById } from "./loaders.ts";
import { nodeType } from "./node-type.ts";
import { IssueType, MessageType, ProjectType, TaskType, TokenType, VersionType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const issueCommentById = rowById(IssueComments);

const wordingOf = batched((reader, ids) => {
  const worded = wordEntries(reader, ids);
  return (id) => worded.get(id) as Wording;
});

const earlyEndOf = batchedMap(earlyEnds);

const nodeIf = (entity: Named) => (event: Event) => (event.nodeType === entity.type ? event.nodeId : null);

const EntryType = nodeType(TimelineEntries);

EntryType.implement({
  description: "An event that is worth a line on a timeline, in words.",
  fields: (t) => ({
    ...createdField(t),
    kind: t.exposeString("kind", { description: "Its event's kind." }),
    title: t.string({
      description: "What happened.",
      resolve: async ({ id }, _args, context) => (await wordingOf(context, id)).title,
    }),
    text: t.string({
      nullable: true,
      description: "The first line of the words that went with it.",
      resolve: async ({ id }, _args, context) => (await wordingOf(context, id)).text,
    }),
    project: t.field({
      type: ProjectType,
      nullable: true,
      description: "The project on whose timeline it is.",
      resolve: (event) => (isOnProjectTimeline(event) ? event.projectId : null),
    }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task on whose timeline it is." }),
    viaToken: t.expose("tokenId", { type: TokenType, nullable: true, description: "The named token that caused it." }),
    message: t.field({ type: MessageType, nullable: true, description: "Its message.", resolve: nodeIf(Messages) }),
    version: t.field({ type: VersionType, nullable: true, description: "Its version.", resolve: nodeIf(Versions) }),
    issue: t.field({
      type: IssueType,
      nullable: true,
      description: "Its issue.",
      async resolve(event, _args, context) {
        const commentId = nodeIf(IssueComments)(event);
        return commentId === null ? nodeIf(Issues)(event) : (await issueCommentById(context, commentId)).issueId;
      },
    }),
  }),
});

builder.objectField(EventType, "timelineEntry", (t) =>
  t.field({
    type: EntryType,
    nullable: true,
    description: "Its line, if a timeline shows it.",
    resolve: (event) => (isOnTimeline(event) ? event : null),
  }),
);

builder.objectField(EventType, "rewordedEntries", (t) =>
  t.field({
    type: EntryType.connection,
    nullable: true,
    description: "The earlier lines that quote what it changed, such as a deleted comment. Null for other events.",
    args: t.arg.connectionArgs(),
    resolve(event, args, context) {
      const reworded = entriesRewordedBy(event);
      return reworded === null ? null : tablePage(context, args, events, reworded);
    },
  }),
);

function endNamed(globalId: string): { type: string; id: number } {
  const entity = [Versions, Messages, Issues].find((one) => findRowId(one, globalId) !== null) ?? Tasks;

  return { type: entity.type, id: rowId(entity, globalId) };
}

builder.objectField(ProjectType, "timeline", (t) =>
  t.field({
    type: EntryType.connection,
    description: "What happened in it. Use `last` for the newest.",
    args: {
      ...t.arg.connectionArgs(),
      until: t.arg.id({ description: "Ends it at the last entry about this task, version, message or issue." }),
    },
    resolve({ id }, { until, ...args }, context) {
      const end = until == null ? undefined : endNamed(until);
      return tablePage(context, args, events, projectTimeline(context.services.store, id, end));
    },
  }),
);

builder.objectFields(TaskType, (t) => ({
  timeline: t.field({
    type: EntryType.connection,
    description: "Its own events and messages, from any room.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, events, taskTimeline(id)),
  }),
  earlyEnd: t.string({
    nullable: true,
    description: "Why it failed, was cancelled or was abandoned, from its recorded events.",
    resolve: ({ id, state }, _args, context) => (earlyEndStates.includes(state) ? earlyEndOf(context, id) : null),
  }),
}));
