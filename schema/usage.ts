import { and, eq } from "drizzle-orm";
import { dayOf } from "../server/runs/model-calls.ts";
import { inLastDays, noUsage, type Usage, type UsageGrouping, usageBy } from "../server/runs/usage.ts";
import { among } from "../server/store/entity.ts";
import { modelCalls } from "../server/tables/model-calls.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { batched, type Loader } from "./loaders.ts";
import { AgentType, ProjectType, RoomType, TaskType, WorkspaceType } from "./nodes.ts";
import { connectionType, listPage } from "./paging.ts";

const DEFAULT_DAYS = 30;

// Totals are floats because they can pass 2^31, where GraphQL's Int ends.
const UsageType = builder.objectRef<Usage>("Usage").implement({
  description: "Model calls, added up.",
  fields: (t) => ({
    calls: t.exposeInt("calls", { description: "How many." }),
    unpricedCalls: t.exposeInt("unpricedCalls", { description: "How many had no price, and so are not in `cost`." }),
    inputTokens: t.exposeFloat("inputTokens", { description: "Tokens sent, cached ones included." }),
    cachedTokens: t.exposeFloat("cachedTokens", { description: "Input tokens that providers read from their cache." }),
    outputTokens: t.exposeFloat("outputTokens", { description: "Tokens received." }),
    durationMs: t.exposeFloat("durationMs", { description: "Time spent waiting for models." }),
    cost: t.exposeFloat("cost", {
      nullable: true,
      description: "In US dollars, of the calls that had a price. Null when none had.",
    }),
  }),
});

const GroupingType = enumType<UsageGrouping>("UsageGrouping", "What to total calls by.", {
  DAY: "The server's local date.",
  AGENT: "The saved agent, across its seats.",
  ROOM: "The room.",
  PROJECT: "The project.",
  TASK: "The task.",
});

type Group = Usage & { id: number; by: UsageGrouping };

const keyIf = (wanted: UsageGrouping) => (group: Group) => (group.by === wanted ? group.id : null);

const GroupType = builder.objectRef<Group>("UsageGroup").implement({
  description: "One total. The field that it is grouped by is set, and the others are null.",
  fields: (t) => ({
    usage: t.field({ type: UsageType, description: "The total.", resolve: (group) => group }),
    day: t.field({
      type: "Date",
      nullable: true,
      description: "The day of the calls.",
      resolve: (group) =>
        keyIf("DAY")(group)
          ?.toString()
          .replace(/(....)(..)(..)/, "$1-$2-$3"),
    }),
    agent: t.field({ type: AgentType, nullable: true, description: "Who made the calls.", resolve: keyIf("AGENT") }),
    room: t.field({ type: RoomType, nullable: true, description: "Where.", resolve: keyIf("ROOM") }),
    project: t.field({ type: ProjectType, nullable: true, description: "On what.", resolve: keyIf("PROJECT") }),
    task: t.field({ type: TaskType, nullable: true, description: "For what.", resolve: keyIf("TASK") }),
  }),
});

const GroupConnection = connectionType<Group>(GroupType);

builder.queryField("usage", (t) =>
  t.field({
    type: GroupConnection,
    description: "Recent model calls, in totals.",
    args: {
      ...t.arg.connectionArgs(),
      by: t.arg({ type: GroupingType, required: true, description: "What to total them by." }),
      days: t.arg.int({ description: "How many days, counting today: 30 by default, 366 at most." }),
    },
    resolve(_root, { by, days, ...args }, context) {
      const groups = usageBy(context.services.store, by, inLastDays(days ?? DEFAULT_DAYS));
      return listPage(
        context,
        args,
        groups.map((group) => ({ ...group, by })),
      );
    },
  }),
);

function usageLoader(by: UsageGrouping, key: "taskId" | "roomId" | "agentId", { today = false } = {}): Loader<Usage> {
  return batched((reader, ids) => {
    const groups = usageBy(
      reader,
      by,
      and(among(modelCalls[key], ids), today ? eq(modelCalls.day, dayOf(Date.now())) : undefined),
    );
    return (id) => groups.find((group) => group.id === id) ?? noUsage;
  });
}

const ofTask = usageLoader("TASK", "taskId");
const ofRoom = usageLoader("ROOM", "roomId");
const ofAgentToday = usageLoader("AGENT", "agentId", { today: true });

builder.objectField(TaskType, "usage", (t) =>
  t.field({
    type: UsageType,
    description: "All its model calls.",
    resolve: ({ id }, _args, context) => ofTask(context, id),
  }),
);
builder.objectField(RoomType, "usage", (t) =>
  t.field({
    type: UsageType,
    description: "All its model calls.",
    resolve: ({ id }, _args, context) => ofRoom(context, id),
  }),
);
builder.objectField(AgentType, "usageToday", (t) =>
  t.field({
    type: UsageType,
    description: "What counts against its daily budget.",
    resolve: ({ id }, _args, context) => ofAgentToday(context, id),
  }),
);
builder.objectField(WorkspaceType, "taskTokenBudget", (t) =>
  t.exposeInt("taskTokenBudget", {
    nullable: true,
    description: "Tokens that a task may use before it asks. Null means no budget.",
  }),
);
