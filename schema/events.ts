import type { EnumRef } from "@pothos/core";
import { GraphQLError } from "graphql";
import { InvalidInputError } from "../server/errors.ts";
import { encodeId } from "../server/global-id.ts";
import { eventsIn, followEvents, lastEventId } from "../server/store/event-log.ts";
import { dropIfSlow } from "../server/store/slow-consumer.ts";
import { type Event, events } from "../server/store/tables.ts";
import type { EventScope } from "../server/store/transaction.ts";
import { Projects } from "../server/tables/projects.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { WORKSPACE_ID } from "../server/tables/workspace.ts";
import { builder, type Types } from "./builder.ts";
import { decodeCursor, encodeCursor } from "./cursors.ts";
import { createdField, enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { MemberType, ProjectType, RoomType, TaskType, TokenType, WorkspaceType } from "./nodes.ts";
import { connectionType, tablePage } from "./paging.ts";

export const ActorKindType: EnumRef<Types, Event["actorKind"]> = enumType("ActorKind", "Who did something.", {
  USER: "The user.",
  MEMBER: "A room's member.",
  SERVER: "Wardroom itself.",
});

export const EventType: PothosSchemaTypes.ObjectRef<Types, Event> = builder.objectRef<Event>("Event").implement({
  description: "One change, in the order of commit.",
  fields: (t) => ({
    ...createdField(t),
    cursor: t.string({
      description: "Resume after this.",
      resolve: ({ id }, _args, context) => encodeCursor(context, id),
    }),
    kind: t.exposeString("kind", {
      description: "The node's type and what happened, such as `room.created`. Expect kinds that you do not know.",
    }),
    actorKind: t.expose("actorKind", { type: ActorKindType, description: "Who caused it." }),
    member: t.expose("actorId", { type: MemberType, nullable: true, description: "The member that caused it." }),
    viaToken: t.expose("tokenId", {
      type: TokenType,
      nullable: true,
      description: "The named token with which the user caused it.",
    }),
    detail: t.exposeString("detail", {
      nullable: true,
      description: "What the node's later state would not tell, such as why a task stopped.",
    }),
    node: t.node({
      description: "What changed, as it is now. Null if it no longer exists.",
      id: ({ nodeType, nodeId }: Event) => encodeId(nodeType, nodeId),
    }),
    room: t.expose("roomId", { type: RoomType, nullable: true, description: "The room that it concerns." }),
    project: t.expose("projectId", { type: ProjectType, nullable: true, description: "The project that it concerns." }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task that it concerns." }),
    workspace: t.field({
      type: WorkspaceType,
      description: "The workspace, for counts that the change may have moved.",
      resolve: () => WORKSPACE_ID,
    }),
  }),
});

const scopeArguments = builder.args((t) => ({
  roomId: t.id({ description: "Only this room's." }),
  projectId: t.id({ description: "Only this project's." }),
  taskId: t.id({ description: "Only this task's." }),
}));

function scopeOf(args: Partial<Record<keyof EventScope, string | null>>): EventScope {
  return {
    roomId: optionalRowId(Rooms, args.roomId),
    projectId: optionalRowId(Projects, args.projectId),
    taskId: optionalRowId(Tasks, args.taskId),
  };
}

const EventConnection = connectionType<Event>(EventType);

builder.queryField("events", (t) =>
  t.field({
    type: EventConnection,
    description: "The event log, which is never trimmed.",
    args: { ...t.arg.connectionArgs(), ...scopeArguments },
    resolve: (_root, args, context) => tablePage(context, args, events, eventsIn(scopeOf(args))),
  }),
);

builder.subscriptionField("events", (t) =>
  t.field({
    type: EventType,
    description:
      "Every event after a cursor, once and in order: first those that were missed, then live. A consumer that stops reading gets a SLOW_CONSUMER error with the cursor to resume after.",
    args: { after: t.arg.string({ description: "Left out, it starts from now." }), ...scopeArguments },
    subscribe(_root, args, context) {
      const { store } = context.services;
      const newest = lastEventId(store);
      const after = decodeCursor(context, "after", args.after) ?? newest;
      if (after > newest)
        throw new InvalidInputError(
          "after",
          "“after” is later than this workspace's newest event. Start again without it.",
        );

      return dropIfSlow(store, followEvents(store, after, scopeOf(args)));
    },
    resolve(event, _args, context) {
      if (!("afterId" in event)) return event;

      const cursor = encodeCursor(context, event.afterId);
      throw new GraphQLError(`You fell too far behind. Subscribe again after the cursor ${cursor}.`, {
        extensions: { code: "SLOW_CONSUMER", cursor },
      });
    },
  }),
);
