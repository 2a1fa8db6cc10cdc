import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLocalRunner } from "../../server/agents/runner/local-runner.ts";
import { setVariables } from "../support/environment.ts";
import { useLimits } from "../support/limits.ts";
import { isRunning } from "../support/processes.ts";
import { scratchFolder } from "../support/repository.ts";

const runner = createLocalRunner({ hiddenVariables: () => ["PROVIDER_KEY"] });

function start(command, overrides = {}) {
  const run = { folder: scratchFolder(), output: "", untracked: false, cancel: new AbortController() };

  run.outcome = runner.run({
    command,
    folder: run.folder,
    timeoutMs: 60_000,
    signal: run.cancel.signal,
    onOutput(text) {
      run.output += text;
    },
    track(group) {
      run.group = group;

      return () => {
        run.untracked = true;
      };
    },
    ...overrides,
  });

  return run;
}

test("a command runs in its folder, with both streams in order and its exit code", async () => {
  const run = start("pwd; echo 資料 >&2; echo last; exit 3");

  expect(await run.outcome).toEqual({ exitCode: 3, timedOut: false });
  expect(run.output).toBe(`${run.folder}\n資料\nlast\n`);
  expect(run.untracked).toBe(true);
});

test("a command can write to its streams by name", async () => {
  const run = start("echo one > /dev/stderr && echo two > /dev/stdout");

  expect(await run.outcome).toEqual({ exitCode: 0, timedOut: false });
  expect(run.output).toBe("one\ntwo\n");
});

test("a command that waits on stdin finds it empty", async () => {
  const run = start("cat; echo after");

  expect(await run.outcome).toEqual({ exitCode: 0, timedOut: false });
  expect(run.output).toBe("after\n");
});

test("a command that starts a server and returns leaves nothing, even one that ignores TERM", async () => {
  useLimits({ stopGraceMs: 50 });
  const run = start("trap '' TERM; sleep 600 & echo $!");

  expect(await run.outcome).toEqual({ exitCode: 0, timedOut: false });
  expect(run.output).toMatch(/^\d+\n$/);
  expect(isRunning(Number(run.output))).toBe(false);
});

test("a daemon that leaves the group with the output pipe does not hang the command", async () => {
  const daemon = "child_process.spawn('sleep', ['600'], { detached: true, stdio: 'inherit' })";
  const run = start(`"${process.execPath}" -e "const daemon = ${daemon}; daemon.unref(); console.log(daemon.pid)"`);

  expect(await run.outcome).toEqual({ exitCode: 0, timedOut: false });
  expect(run.output).toMatch(/^\d+\n$/);
  process.kill(Number(run.output));
});

test("a command stopped at its deadline has no exit code, even if it exits with 0", async () => {
  const run = start("trap 'exit 0' TERM; sleep 600 & wait", { timeoutMs: 200 });

  expect(await run.outcome).toEqual({ exitCode: null, timedOut: true });
  expect(isRunning(run.group.pid)).toBe(false);
});

test("an abort lets the command clean up, ends its children, and rejects with the reason", async () => {
  useLimits({ stopGraceMs: 30_000 });
  const run = start("trap 'echo cleaned; exit' TERM; sleep 600 & echo $!; wait");
  const reason = new Error("cancelled");

  await expect.poll(() => run.output).toMatch(/\d+\n/);
  run.cancel.abort(reason);

  await expect(run.outcome).rejects.toBe(reason);
  expect(isRunning(Number.parseInt(run.output, 10))).toBe(false);
  expect(run.output).toContain("cleaned");
  expect(run.untracked).toBe(true);
});

test("a command whose group cannot be recorded never runs", async () => {
  const refusal = new Error("may no longer write");
  let pid = 0;

  const run = start("touch ran", {
    track(group) {
      pid = group.pid;
      // Starting another program gives a command that was not held back the time to act.
      execFileSync(process.execPath, ["-e", ""]);
      throw refusal;
    },
  });

  await expect(run.outcome).rejects.toBe(refusal);
  expect(existsSync(join(run.folder, "ran"))).toBe(false);
  expect(isRunning(pid)).toBe(false);
});

test("a command never runs if the server dies while recording it", async () => {
  const folder = scratchFolder();
  const server = `
    import { createLocalRunner } from "./server/agents/runner/local-runner.ts";
    createLocalRunner({ hiddenVariables: () => [] }).run({
      command: "touch ran", folder: process.argv[1], timeoutMs: 60000, signal: new AbortController().signal,
      track(group) { console.log(group.pid); process.exit(); },
    });`;
  const { stdout } = spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "-e", server, folder]);

  expect(String(stdout)).toMatch(/^\d+\n$/);
  await expect.poll(() => isRunning(Number(stdout))).toBe(false);
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("when output cannot be taken, the group is ended and the error comes out", async () => {
  const failure = new Error("disk full");
  const run = start("echo one; sleep 600", {
    onOutput() {
      throw failure;
    },
  });

  await expect(run.outcome).rejects.toBe(failure);
  expect(isRunning(run.group.pid)).toBe(false);
  expect(run.untracked).toBe(true);
});

test("a later server ends a recorded group, and spares a stranger with the same id", async () => {
  const later = createLocalRunner({ hiddenVariables: () => [] });
  const run = start("echo up; sleep 600");

  await expect.poll(() => run.output).toBe("up\n");

  for (const birth of [`${run.group.birth}0`, `another-boot-${run.group.birth}`]) {
    expect(await later.isAlive({ pid: run.group.pid, birth })).toBe(false);
    await later.end({ pid: run.group.pid, birth });
  }

  expect(await later.isAlive(run.group)).toBe(true);
  await later.end(run.group);

  expect(await later.isAlive(run.group)).toBe(false);
  expect(await run.outcome).toEqual({ exitCode: null, timedOut: false });
});

test("a missing folder is named", async () => {
  const folder = join(scratchFolder(), "gone");

  await expect(start("true", { folder }).outcome).rejects.toThrow(`${folder}: that folder does not exist`);
});

test("a command gets the user's environment without Wardroom's own or any key", async () => {
  const dropped = ["WARDROOM_TOKEN", "PROVIDER_KEY", "GIT_DIR", "npm_config_local_prefix", "npm_package_name"];

  setVariables({
    ...Object.fromEntries([...dropped, "USERS_OWN", "npm_config_registry"].map((name) => [name, "set"])),
    PATH: "/opt/wardroom/node_modules/.bin:/usr/bin:/bin",
  });

  const run = start("env");

  await run.outcome;

  const lines = run.output.split("\n");

  expect(lines.filter((line) => dropped.includes(line.split("=")[0]))).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining(["USERS_OWN=set", "npm_config_registry=set", "PATH=/usr/bin:/bin", "GIT_TERMINAL_PROMPT=0"]),
  );
});
