import { expect } from "vitest";
import { apiClient } from "../support/client.ts";
import { nodeIdsIn, untilAtRest } from "./server-state.ts";
import { openTab } from "./tab.ts";

const ANY = "any";
const ARCHIVING = ["archiveProject", "restoreProject"];

/**
 * The screens that may have to ask the server again, and after which mutations.
 * An event must bring all that the other screens need.
 */
const ASKING_AGAIN = {
  Catalog: ANY,
  ContextSnapshot: ANY,
  PossibleReviewers: ANY,
  RoomModels: ANY,
  TaskListMembers: ["createRoom", "addProject", "createProject", "forkProject"],
  DraftIssue: ARCHIVING,
  DraftRevised: ARCHIVING,
  Issue: ARCHIVING,
  TaskPane: ARCHIVING,
  TaskSteering: ARCHIVING,
  Version: ARCHIVING,
};

/** A tab that is open on a server, and the way to check a mutation against it. */
export async function openScene(server) {
  const { services } = server;
  const api = apiClient(() => server);
  const tab = await openTab(server);
  const checked = new Set();

  /**
   * Runs a mutation, which must succeed, lets all that follows from it happen, and compares every screen.
   * `showsNothing` is the reason why no screen changes, `held` counts the steps that the test holds up, and `until`
   * is a promise that must be kept first.
   */
  async function check(mutation, input, { select = "... on Node { id }", showsNothing = "", held = 0, until } = {}) {
    const result = await api.mutate(mutation, input, select);
    await until;

    const changed = await compareAfter(mutation, held);
    if (showsNothing) expect.soft(changed, `What ${mutation} changed, although: ${showsNothing}`).toEqual([]);
    else expect.soft(changed, `What ${mutation} changed`).not.toEqual([]);

    checked.add(mutation);
    return result;
  }

  async function compareAfter(cause, held = 0) {
    await untilAtRest(services, held);

    const { stale, missing, changed } = await tab.compare();
    const unexpected = missing.filter((name) => ASKING_AGAIN[name] !== ANY && !ASKING_AGAIN[name]?.includes(cause));
    expect.soft(stale, `Live against fresh, after ${cause}`).toEqual([]);
    expect.soft(unexpected, `Screens that have to ask again, after ${cause}`).toEqual([]);

    return changed;
  }

  const ids = (type) => nodeIdsIn(services)(type);

  async function read(type, id, selection) {
    return (await api.query(`query ($id: ID!) { node(id: $id) { ... on ${type} { ${selection} } } }`, { id })).node;
  }

  return { ...api, check, compareAfter, checked, ids, read, newest: (type) => ids(type).at(-1) };
}
