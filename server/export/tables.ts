import { getTableName, is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";
import { events } from "../store/tables.ts";
import * as agents from "../tables/agents.ts";
import * as agreements from "../tables/agreements.ts";
import * as attachments from "../tables/attachments.ts";
import * as catalog from "../tables/catalog.ts";
import * as checks from "../tables/checks.ts";
import * as comments from "../tables/comments.ts";
import * as context from "../tables/context.ts";
import * as inbox from "../tables/inbox.ts";
import * as integrations from "../tables/integrations.ts";
import * as issues from "../tables/issues.ts";
import * as keptWork from "../tables/kept-work.ts";
import * as mcpServers from "../tables/mcp-servers.ts";
import * as messages from "../tables/messages.ts";
import * as modelCalls from "../tables/model-calls.ts";
import * as models from "../tables/models.ts";
import * as projects from "../tables/projects.ts";
import * as proposals from "../tables/proposals.ts";
import * as pulls from "../tables/pulls.ts";
import * as requests from "../tables/requests.ts";
import * as reviewRejections from "../tables/review-rejections.ts";
import * as revisedDeliveries from "../tables/revised-deliveries.ts";
import * as rooms from "../tables/rooms.ts";
import * as runs from "../tables/runs.ts";
import * as steerings from "../tables/steerings.ts";
import * as steps from "../tables/steps.ts";
import * as taskChanges from "../tables/task-changes.ts";
import * as taskDependencies from "../tables/task-dependencies.ts";
import * as tasks from "../tables/tasks.ts";
import * as tokens from "../tables/tokens.ts";
import * as topics from "../tables/topics.ts";
import * as turns from "../tables/turns.ts";
import * as versions from "../tables/versions.ts";
import * as workspace from "../tables/workspace.ts";

const modules = [
  agents,
  agreements,
  attachments,
  catalog,
  checks,
  comments,
  context,
  inbox,
  integrations,
  issues,
  keptWork,
  mcpServers,
  messages,
  modelCalls,
  models,
  projects,
  proposals,
  pulls,
  requests,
  reviewRejections,
  rooms,
  runs,
  steerings,
  steps,
  taskChanges,
  taskDependencies,
  revisedDeliveries,
  tasks,
  tokens,
  topics,
  turns,
  versions,
  workspace,
];

/** What the record holds. A test fails for a table of the database that is neither here nor withheld. */
export const recordedTables: SQLiteTable[] = [events, ...modules.flatMap<unknown>(Object.values)]
  .filter((value) => is(value, SQLiteTable))
  .sort((a, b) => getTableName(a).localeCompare(getTableName(b), "en"));

/** The server's own bookkeeping. A remembered result may also hold a secret that was shown once. */
export const withheldTables: readonly string[] = ["idempotency_keys", "lease"];

/** Columns that hold a secret, or may. An MCP server's address often has a key in it. */
export const withheldColumns: Readonly<Record<string, string[]>> = { mcp_servers: ["address"], tokens: ["hash"] };
