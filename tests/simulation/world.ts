import { join } from "node:path";
import { sql } from "drizzle-orm";
import { apiClient } from "../support/client.ts";
import { openRepository } from "../support/repository.ts";
import { TOKENS_PER_REPLY } from "./model.ts";
import { readRecords } from "./records.ts";
import { BRANCHES, commitReader, readGitFile } from "./sample.ts";
import { startSimulatedServer } from "./server.ts";

/** What the simulation saw and did itself, against which the workspace is judged. */
export function newLedger(root: string) {
  return {
    tips: Object.fromEntries(BRANCHES.map((branch) => [branch, readGitFile(root, `refs/heads/${branch}`)])),
    landings: [],
    /** The situations in which a merge that must be refused has been tried. */
    probed: new Set(),
    deliveries: new Map(),
    /** Uncommitted files in the user's folder, and what the user wrote in worktrees. */
    dirty: {},
    handEdits: [],
    /** The files of worktrees that are about to be removed, by path. */
    doomed: new Map(),
    /** The user's word, by task. */
    words: new Map(),
    /** How many replies a task had had when the user last renewed its budget. */
    budgetRenewals: new Map(),
    replies: [],
    /** The steps in which a member spoke or was checked since its topic's budget was renewed. */
    charged: new Map(),
    taskAllowance: 0,
    acknowledged: [],
    merging: [],
    excusedLogChars: 0,
    wordCount: 0,
  };
}

/** Starts a server on the site's workspace, under a history's settings. */
export async function openWorld(site, settings, ledger) {
  const root = join(site.folder, "sample");

  const world = {
    ...site,
    settings,
    root,
    server: null,
    records: null,
    api: apiClient(() => world.server),
    repository: openRepository(root),
    readCommit: commitReader(root),
    ledger,
    trace: [],
    reached: new Set(),
    /** A word that nothing in this history has used yet. */
    fresh: (stem) => `${stem}-${++ledger.wordCount}`,

    async start() {
      world.server = await startSimulatedServer(join(site.folder, "data"), site.environment);
    },

    /** Waits until nothing moves, and reads the records. */
    async observe() {
      await world.server.quiet();
      world.records = readRecords(world.server.store);
    },
  };

  await world.start();
  configure(world);
  await world.observe();

  return world;
}

/** Straight into the rows, as if the workspace had been made so. */
function configure({ server: { store }, settings }) {
  const { reviewRequired, automaticRepair, scriptApproval, maxRunningTasks, maxMemberTasks, taskBudget } = settings;

  store.db.run(sql`update projects set review_required = ${reviewRequired},
    automatic_repair = ${automaticRepair}, script_approval = ${scriptApproval}`);
  store.db.run(sql`update workspace set max_running_tasks = ${maxRunningTasks}, max_member_tasks = ${maxMemberTasks},
    task_token_budget = ${taskBudget && taskBudget * TOKENS_PER_REPLY}`);
}
