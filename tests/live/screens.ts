import { isObjectType } from "graphql";
import { schema } from "../../schema/index.ts";
import { parsed } from "../../web/api/document.ts";
import * as generated from "../../web/generated/graphql.ts";

const FROM_GIT = "It reads Git at a fixed commit, which no mutation changes.";
const FROM_DISK = "It reads the user's disk, of which no event tells, so it is asked whenever it is shown.";
const ASKED_ANEW = "It answers one question, and is asked anew each time.";

/** The queries that events do not keep current, and why they need not. Every other query is compared. */
export const NOT_FOLLOWED = {
  CodeEntry: FROM_GIT,
  FolderEntries: FROM_GIT,
  FindFiles: FROM_GIT,
  Blame: FROM_GIT,
  DeliveryFiles: FROM_GIT,
  DeliveryPatch: FROM_GIT,
  ComparedFiles: FROM_GIT,
  ComparedPatch: FROM_GIT,
  Branches: FROM_DISK,
  CodeSnapshot: FROM_DISK,
  MergeBlockers: FROM_DISK,
  OutsideCommits: FROM_DISK,
  ProjectExport: FROM_DISK,
  Skills: FROM_DISK,
  CleanupPreview: ASKED_ANEW,
  EventCursor: ASKED_ANEW,
  MemberDuties: ASKED_ANEW,
  NewestMessage: ASKED_ANEW,
  Palette: ASKED_ANEW,
  SearchMessages: ASKED_ANEW,
  SearchRooms: ASKED_ANEW,
  TasksBehind: ASKED_ANEW,
  TaskSuggestions: ASKED_ANEW,
  UsageTotals: ASKED_ANEW,
  ToolOutput: "It is asked once the call has ended, and never changes then.",
  RunLog: "A log grows through a subscription of its own.",
};

/** The variables that screens give, apart from `id`. A query that is not here is asked once, with none. */
const VARIABLES = {
  Catalog: () => [{}, { archived: false }, { archived: true }, { query: "sum" }],
  Cleanups: (idsOf) => idsOf("Task").map((id) => ({ ids: [id] })),
  ForkedVersion: () => [{ number: 0 }],
  Inbox: () => [{}, { needsUser: true }, { running: true }],
  // A search is asked anew each time.
  Issues: () => [["OPEN"], ["CLOSED"], null].map((states) => ({ states, query: "", searching: false })),
  OpenTasks: () => [{ states: ["QUEUED", "RUNNING", "AWAITING_ACCEPTANCE"] }],
  PullRequests: () => [["OPEN"], ["MERGED"], ["CLOSED"]].map((states) => ({ states })),
  RoomModels: (idsOf) => idsOf("Room").map((roomId) => ({ roomId, intent: "AUTO" })),
  TaskList: (idsOf) => [{}, { states: ["COMPLETED"] }, ...idsOf("Project").map((projectId) => ({ projectId }))],
  TimelinePage: () => [{ last: 50 }],
  Version: (idsOf) => idsOf("Version").map((_id, number) => ({ number })),
};

/** Nodes that are many and alike. Only the first few of each get screens of their own. */
const SAMPLED = { Message: 3, ModelCall: 1, Project: 1, Run: 4, Turn: 3 };

/** Every query of the web client, by name. */
export const queries = Object.fromEntries(
  Object.entries(generated)
    .filter(([name, text]) => name.endsWith("Document") && /^\s*query /.test(String(text)))
    .map(([name, text]) => [name.replace(/Document$/, ""), parsed(text)]),
);

const followed = Object.entries(queries)
  .filter(([name]) => !(name in NOT_FOLLOWED))
  .map(([name, document]) => ({ name, document, subject: subjectOf(document) }));

/** Each followed query with each set of variables that it can have in a workspace with these nodes. */
export function screensOf(idsOf: (type: string) => string[]) {
  return followed.flatMap(({ name, document, subject }) => {
    const subjects = subject ? idsOf(subject).slice(0, SAMPLED[subject]) : [undefined];
    const sets = subjects.flatMap((id) => (VARIABLES[name]?.(idsOf) ?? [{}]).map((rest) => ({ id, ...rest })));

    return sets.map((variables) => ({ key: `${name} ${JSON.stringify(variables)}`, name, document, variables }));
  });
}

/** The type of node that a query's `$id` names. */
function subjectOf({ definitions: [operation, ...fragments] }) {
  if (!operation.variableDefinitions?.some(({ variable }) => variable.name.value === "id")) return undefined;

  const [root] = operation.selectionSet.selections;
  const { type } = schema.getQueryType().getFields()[root.name.value];
  if (isObjectType(type)) return type.name;

  const part = root.selectionSet.selections.find(({ kind }) => kind !== "Field");
  const fragment = part.typeCondition ? part : fragments.find(({ name }) => name.value === part.name.value);

  return fragment.typeCondition.name.value;
}
