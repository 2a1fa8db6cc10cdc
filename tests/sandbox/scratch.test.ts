import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { confine } from "../../server/agents/sandbox/confinement.ts";
import { prepareScratch } from "../../server/agents/sandbox/scratch.ts";
import { limits } from "../../server/limits.ts";
import { setVariables } from "../support/environment.ts";
import { scratchFolder } from "../support/repository.ts";

test("a start clears temporary files and the caches that no command has had lately, without following links", async () => {
  const [data, outside] = [scratchFolder(), scratchFolder()];
  const runIn = (project) =>
    confine("true", join(data, "worktrees", project, "task-1"), data, []).filesystem.allowWrite;
  const longAgo = new Date(Date.now() - 2 * limits.maxIdleCacheMs);
  const [, temporary, idle] = runIn("idle");
  const [, , busy] = runIn("busy");

  mkdirSync(join(outside, "mine"));
  symlinkSync(outside, join(idle, "link"));
  mkdirSync(join(idle, "go", "module"), { recursive: true });
  chmodSync(join(idle, "go"), 0o500);
  for (const cache of [idle, busy]) utimesSync(cache, longAgo, longAgo);
  runIn("busy");

  await prepareScratch(data);
  expect([temporary, idle, busy].map((path) => existsSync(path))).toEqual([false, false, true]);
  expect(readdirSync(outside)).toEqual(["mine"]);
});

test.for(["\n", "\r\n", "\r"])("an .npmrc whose lines end in %j gives its sources, and no password", async (end) => {
  const [data, home] = [scratchFolder(), scratchFolder()];
  const lines = ["\uFEFFregistry=http://npm.test/", "//npm.test/:_authToken=secret", "strict-ssl=false", ""];
  writeFileSync(join(home, ".npmrc"), lines.join(end));
  setVariables({ HOME: home });

  await prepareScratch(data);

  expect(readFileSync(join(data, "scratch", "npmrc"), "utf8")).toBe("registry=http://npm.test/\nstrict-ssl=false");
});
