import { sql } from "drizzle-orm";

const COLUMNS = {
  tasks:
    "id revision number requestId state stage landing reason reasonCode targetBranch baseCommit worktreePath revertsVersionId",
  task_dependencies: "taskId dependencyId",
  pull_requests: "id revision taskId state acceptedCommit",
  deliveries: "id taskId commit baseCommit ref origin withdrawn fileCount",
  integrations: "id revision taskId state worktreePath draftCommit",
  queue_entries: "id revision taskId state",
  versions: "id number branch commit pullRequestId",
  kept_work: "ref",
  steps: "id kind status taskId",
  gates: "id revision kind status stepId taskId",
  requests: "id revision roomId messageId state stepId outcome taskCount mergedCount needs needsUser running",
  room_attention: "roomId attentionCount runningCount",
  topics: "id revision state questionId",
  turns: "id topicId memberId kind status stepId",
};

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const camelCase = (name) => name.replace(/_(.)/g, (_match, letter) => letter.toUpperCase());

const tables = Object.entries(COLUMNS).map(([table, columns]) => {
  const fields = columns.split(" ").map((column) => `'${column}', row."${snakeCase(column)}"`);
  const rows = `select json_group_array(json_object(${fields})) from (select * from ${table} order by rowid) as row`;

  return `'${camelCase(table)}', json((${rows}))`;
});

// A request may look at the model's readiness first, which is no effect of the request.
const RECORDS = sql.raw(`select json_object(${tables},
  'lastEvent', (select max(id) from events where node_type <> 'Model'),
  'stepsBeforeRefresh', json((select json_group_array(steps.id) from steps join task_changes using (task_id)
    where task_changes.kind = 'SETTINGS_REFRESHED' and task_changes.created_at >= steps.ended_at)),
  'taskTokens', (select total(input_tokens + output_tokens) from model_calls where task_id is not null)
) as records`);

/** What the database holds, read with plain SQL so that none of the product's queries stands between. */
export function readRecords({ db }) {
  return JSON.parse(db.get(RECORDS).records);
}

export const isOneOf =
  (...states) =>
  (row) =>
    states.includes(row.state ?? row.status);

export const isUnsettled = isOneOf("QUEUED", "RUNNING", "WAITING", "STOPPING", "UNKNOWN");
export const isFinished = isOneOf("COMPLETED", "ABANDONED");
export const isLiveIntegration = isOneOf("PREPARING", "CONFLICTED", "RESOLVING", "FROZEN");

/** A task with the latest of each thing that belongs to it. */
export function dossierOf(records, taskId: number) {
  const own = (rows) => rows.filter((row) => row.taskId === taskId);
  const taskWith = (wanted) => records.tasks.find(({ id }) => id === wanted);

  return {
    task: taskWith(taskId),
    pull: own(records.pullRequests).at(-1),
    delivery: own(records.deliveries).findLast(({ withdrawn }) => !withdrawn),
    integration: own(records.integrations).at(-1),
    entry: own(records.queueEntries).findLast(isOneOf("QUEUED", "PAUSED")),
    dependencies: own(records.taskDependencies).map(({ dependencyId }) => taskWith(dependencyId)),
    steps: own(records.steps).filter(isUnsettled),
  };
}

export function dossiersOf(records) {
  return records.tasks.map(({ id }) => dossierOf(records, id));
}
