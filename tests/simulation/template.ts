import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { apiClient } from "../support/client.ts";
import { openRepository } from "../support/repository.ts";
import { actions } from "./actions.ts";
import { BRANCHES, CHECK, SAMPLE_FILES } from "./sample.ts";
import { startSimulatedServer } from "./server.ts";
import { act, takeTurn } from "./stepping.ts";
import { newLedger, openWorld } from "./world.ts";

const OPENING_SETTINGS = { scriptApproval: "ALWAYS", maxRunningTasks: 2, maxMemberTasks: 1, taskBudget: null };

/**
 * Gives each history a workspace in which its opening's tasks have been delivered. Those first deliveries would cost
 * more than all the rest, so each opening is played once and then copied back to its place.
 */
export async function createTemplates() {
  const scratch = realpathSync(mkdtempSync(join(existsSync("/dev/shm") ? "/dev/shm" : tmpdir(), "wardroom-test-")));
  const folder = join(scratch, "live");
  const saved = new Map();
  let world = null;

  const model = await startScriptedModel((request) => world.server.turnstile.hold(request));
  const environment = { WARDROOM_BASE_URL: model.baseUrl, WARDROOM_MODEL: "scripted", WARDROOM_CONCURRENCY: "32" };
  const site = { folder, environment, ...(await addSample(folder, environment)) };

  function save(key, ledger) {
    const copy = join(scratch, `saved-${saved.size}`);
    cpSync(folder, copy, { recursive: true });
    saved.set(key, { copy, ledger });
  }

  async function restore(key, settings) {
    const { copy, ledger } = saved.get(key);
    rmSync(folder, { recursive: true });
    cpSync(copy, folder, { recursive: true });
    model.requests.length = 0;

    world = await openWorld(site, settings, structuredClone(ledger));
    return world;
  }

  async function open(settings) {
    // A task freezes these, so each pair needs an opening of its own.
    const { opening, reviewRequired, automaticRepair } = settings;
    const key = JSON.stringify([opening, reviewRequired, automaticRepair]);

    if (!saved.has(key)) {
      await restore("empty", { ...OPENING_SETTINGS, reviewRequired, automaticRepair });
      await playOpening(world, opening).finally(() => world.server.crash());
      save(key, world.ledger);
    }

    return restore(key, settings);
  }

  save("empty", newLedger(join(folder, "sample")));

  return {
    scratch,
    open,
    remove() {
      rmSync(scratch, { recursive: true, force: true });
      return model.close();
    },
  };
}

async function addSample(folder, environment) {
  mkdirSync(join(folder, "sample"), { recursive: true });
  const repository = openRepository(join(folder, "sample"));
  repository.git("init", "--quiet", "--template=", `--initial-branch=${BRANCHES[0]}`);
  repository.commit(SAMPLE_FILES);
  repository.git("branch", BRANCHES[1]);

  const server = await startSimulatedServer(join(folder, "data"), environment);
  const project = await apiClient(() => server).mutate(
    "addProject",
    { path: repository.path, checkCommands: [CHECK] },
    "... on Project { id homeRoom { id } }",
  );
  const developer = server.store.db.get(
    sql`select max(members.id) as id from members join agents on agents.id = agent_id where role = 'DEVELOPER'`,
  );
  await server.stop();

  return { projectId: project.id, roomId: project.homeRoom.id, developerId: developer.id };
}

async function playOpening(world, opening) {
  for (const reply of opening) {
    await act(world, ["startTask", actions.startTask], {}, { manner: "plain", variant: 0 });
    while (await takeTurn(world, { step: 0, reply }));
  }
}
