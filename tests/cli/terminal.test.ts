import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { call } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const BIN = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const STALL = { chunks: [], end: "stall" };

// The flags of `script`, which lends a terminal, are those of util-linux.
test.runIf(process.platform === "linux")("on a terminal, run asks, shows a clock, and cancels at Ctrl-C", async () => {
  const developer = ({ step }) => (step === 0 ? call("run_command", { command: "true # \u001b[2J" }) : STALL);
  const workspace = await startWorkspace({ roles: { developer } });
  const { repository } = await workspace.addProject();

  const terminal = execa("script", ["--quiet", "--return", "--command", 'exec "$NODE" "$BIN" run Fix', "/dev/null"], {
    cwd: repository.path,
    env: { NODE: process.execPath, BIN, WARDROOM_DATA: workspace.data, TERM: "xterm", SHELL: "/bin/sh" },
    reject: false,
  });
  onTestFinished(() => void terminal.kill());
  let screen = "";
  terminal.stdout.on("data", (chunk) => {
    screen += chunk;
  });

  await expect.poll(() => screen).toContain("Allow it?");
  terminal.stdin.write("y\r");
  await expect.poll(() => workspace.model.requests.length).toBe(2);
  await expect.poll(() => screen.split("Allow it?")[1]).toMatch(/[⠀-⣿] \d+:\d\d/);
  terminal.stdin.write("\u0003");

  expect((await terminal).exitCode).toBe(1);
  expect(screen).toContain("The task was cancelled.");
  expect(screen).toContain("true # <U+001B>[2J");
  expect(screen).not.toContain("\u001b[2J");
});
