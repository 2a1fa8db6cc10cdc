import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

async function doctor(data, env = {}) {
  const { exitCode, stdout } = await wardroom(["doctor", "--json", "--data", data], { env });
  const { checks } = JSON.parse(stdout);
  for (const { status, fix } of checks) expect(fix === null).toBe(status === "ok");

  return { exitCode, ...Object.fromEntries(checks.map(({ name, status, detail }) => [name, `${status}: ${detail}`])) };
}

test("doctor passes a workspace that works, and fails it once its model is gone", async () => {
  const workspace = await startWorkspace();

  expect(await doctor(workspace.data)).toEqual({
    exitCode: 0,
    node: `ok: ${process.versions.node}`,
    git: expect.stringMatching(/^ok: \d/),
    database: `ok: ${join(workspace.data, "wardroom.db")}`,
    sandbox: expect.stringMatching(/^warning: WARDROOM_SANDBOX is set to off/),
    model: expect.stringMatching(/^ok: scripted/),
  });

  await workspace.model.close();
  expect(await doctor(workspace.data)).toMatchObject({
    exitCode: 1,
    model: expect.stringMatching(/^failed: scripted/),
  });
});

test("doctor names an old Git, a missing model and a damaged database, and makes or mends nothing", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "git"), "#!/bin/sh\necho git version 2.9.5\n", { mode: 0o755 });
  writeFileSync(join(folder, "wardroom.db"), "Not a database");

  expect(await doctor(join(folder, "new"), { PATH: folder })).toMatchObject({
    exitCode: 1,
    git: "failed: 2.9.5 is too old.",
    model: "failed: None is connected.",
  });
  expect(await doctor(folder)).toMatchObject({
    exitCode: 1,
    database: expect.stringMatching(/^failed: .* is damaged/),
  });
  expect(existsSync(join(folder, "new"))).toBe(false);
  expect(readFileSync(join(folder, "wardroom.db"), "utf8")).toBe("Not a database");
});
