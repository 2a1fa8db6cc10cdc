import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { apiClient, nodes } from "../support/client.ts";
import { sandboxTest } from "../support/sandbox.ts";
import { taskHandle } from "../support/workspace.ts";

const TASK = `{ workspace { scripted } tasks { edges { node {
  state reasonCode gates { edges { node { id } } } pullRequest { id }
} } } }`;

async function tour(sandbox) {
  const demo = execa(process.execPath, ["--import", "tsx", "demo/main.ts"], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    env: { WARDROOM_SANDBOX: sandbox, DEMO_CHUNK_MS: "0" },
    reject: false,
  });
  onTestFinished(async () => {
    demo.kill();
    await demo;
  });

  let printed = "";
  demo.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed).toContain("Ctrl-C");

  const link = new URL(/http\S+/.exec(printed)[0]);
  const api = apiClient(() => ({ url: link.origin, token: link.searchParams.get("token") }));
  const task = async () => (await api.query(TASK)).tasks.edges[0].node;
  expect((await api.query(TASK)).workspace.scripted).toBe(true);

  await expect.poll(task).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "CHECK_FAILED" });
  await api.mutate("requestChanges", { id: (await task()).pullRequest.id });

  return { api, task, demo, repository: /The repository is (.+)\. Ctrl-C/.exec(printed)[1] };
}

sandboxTest("in a sandbox, the demo asks for no approval", async () => {
  await expect.poll((await tour("on")).task).toMatchObject({ state: "AWAITING_ACCEPTANCE" });
});

test("the demo's first delivery fails its check, the repaired one is ready, and Ctrl-C removes it all", async () => {
  const { api, task, demo, repository } = await tour("off");

  await expect.poll(task).toMatchObject({ state: "NEEDS_APPROVAL" });
  await api.mutate("answerGate", { id: (await task()).gates.edges[0].node.id, approve: true });
  await expect.poll(task).toMatchObject({ state: "AWAITING_ACCEPTANCE" });

  const [{ id: projectId }] = nodes((await api.query("{ projects { edges { node { id } } } }")).projects);
  const other = taskHandle(api, (await api.mutate("startTask", { projectId, goal: "Count letters too" })).id);
  expect((await other.settled()).summary).toMatch(/^I am a scripted model/);

  expect(existsSync(repository)).toBe(true);
  demo.kill("SIGINT");
  expect([(await demo).exitCode, existsSync(dirname(repository))]).toEqual([0, false]);
});
