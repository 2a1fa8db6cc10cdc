import { eq } from "drizzle-orm";
import { Projects } from "../server/tables/projects.ts";
import { Members } from "../server/tables/rooms.ts";
import { tasks } from "../server/tables/tasks.ts";
import { tasksMatching } from "../server/tasks/search.ts";
import { builder } from "./builder.ts";
import { optionalRowId } from "./ids.ts";
import { ProjectType, RoomType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { TaskStateType } from "./task-types.ts";

builder.objectFields(RoomType, (t) => ({
  tasks: t.field({
    type: TaskType.connection,
    description: "The tasks that were asked for here.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, tasks, eq(tasks.roomId, id)),
  }),
}));

builder.objectField(ProjectType, "tasks", (t) =>
  t.field({
    type: TaskType.connection,
    description: "Its tasks.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, tasks, eq(tasks.projectId, id)),
  }),
);

builder.queryField("tasks", (t) =>
  t.field({
    type: TaskType.connection,
    description: "Tasks across the workspace.",
    args: {
      ...t.arg.connectionArgs(),
      needsUser: t.arg.boolean({ description: "Only those that need the user, or only those that do not." }),
      dependable: t.arg.boolean({ description: "Only those that are `dependable`, or only those that are not." }),
      inMergeQueue: t.arg.boolean({ description: "Only those that have a `queueState`, or only those that do not." }),
      states: t.arg({ type: [TaskStateType], description: "Only in these states." }),
      projectId: t.arg.id({ description: "Only this project's." }),
      memberId: t.arg.id({ description: "Only this developer's." }),
      number: t.arg.int({ description: "Only those with this number, of which each project has one at most." }),
    },
    resolve(_root, args, context) {
      const projectId = optionalRowId(Projects, args.projectId);
      const memberId = optionalRowId(Members, args.memberId);

      return tablePage(context, args, tasks, tasksMatching({ ...args, projectId, memberId }));
    },
  }),
);
