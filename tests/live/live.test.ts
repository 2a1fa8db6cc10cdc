import { expect, onTestFinished, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { startWorkspace } from "../support/workspace.ts";
import { catalog } from "./cases/catalog.ts";
import { conversation } from "./cases/conversation.ts";
import { landing } from "./cases/landing.ts";
import { pulls } from "./cases/pulls.ts";
import { recovery } from "./cases/recovery.ts";
import { settings } from "./cases/settings.ts";
import { tasks } from "./cases/tasks.ts";
import { NOT_FOLLOWED, queries } from "./screens.ts";
import { openTab } from "./tab.ts";

const chains = { settings, catalog, conversation, tasks, pulls, landing, recovery };

/** Read from the chain's text, so that the test of coverage needs no other test to have run. */
function casesOf(chain): string[] {
  return [...String(chain).matchAll(/\bcheck\(\s*"(\w+)"/g)].map(([, mutation]) => mutation);
}

const sorted = (names) => [...new Set(names)].sort();

test("every mutation has a case", () => {
  const mutations = Object.keys(schema.getMutationType().getFields());

  expect(sorted(Object.values(chains).flatMap(casesOf))).toEqual(sorted(mutations));
});

test("every query that is excused from following events exists", () => {
  expect(Object.keys(queries)).toEqual(expect.arrayContaining(Object.keys(NOT_FOLLOWED)));
});

test("an open screen asks again when an event drops one of its fields, and shows its last answer meanwhile", async () => {
  const workspace = await startWorkspace();
  const { client } = await openTab(workspace.server());
  const counts = [];
  const { unsubscribe } = client.query(queries.Catalog, {}).subscribe(({ data }) => counts.push(data?.projectCount));
  onTestFinished(unsubscribe);

  await workspace.mutate("createProject", { name: "Notes", address: "notes" });

  await expect.poll(() => [...new Set(counts)]).toEqual([0, 1]);
});

test.for(Object.entries(chains))("the cache equals a fresh query after each mutation of %s", async ([, chain]) => {
  const { checked } = await chain();

  expect(sorted(checked)).toEqual(sorted(casesOf(chain)));
});
