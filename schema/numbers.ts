import { and, eq } from "drizzle-orm";
import { PullRequests, pullRequests } from "../server/tables/pulls.ts";
import { Tasks, tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { ProjectType, PullRequestType, TaskType } from "./nodes.ts";

builder.objectFields(ProjectType, (t) => ({
  task: t.field({
    type: TaskType,
    nullable: true,
    description: "Its task with this number, if there is one.",
    args: { number: t.arg.int({ required: true, description: "As people cite it, counted from 1." }) },
    resolve: ({ id }, { number }, { services }) =>
      Tasks.last(services.store, and(eq(tasks.projectId, id), eq(tasks.number, number))),
  }),
  pullRequest: t.field({
    type: PullRequestType,
    nullable: true,
    description: "Its pull request with this number, if there is one.",
    args: { number: t.arg.int({ required: true, description: "As people cite it, counted from 1." }) },
    resolve: ({ id }, { number }, { services }) =>
      PullRequests.last(services.store, and(eq(pullRequests.projectId, id), eq(pullRequests.number, number))),
  }),
}));
