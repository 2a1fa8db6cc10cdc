import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLocalRunner } from "../../server/agents/runner/local-runner.ts";
import { readingTools, writingTools } from "../../server/agents/tools/file-tools.ts";
import { commandTool } from "../../server/agents/tools/run-command.ts";
import { limits } from "../../server/limits.ts";
import { scratchFolder } from "../support/repository.ts";

function shell(overrides = {}) {
  const folder = scratchFolder();
  const tool = commandTool({
    folder,
    runner: createLocalRunner({ hiddenVariables: () => [] }),
    track: () => () => {},
    onOutput: () => {},
    approve: async () => ({ approved: true }),
    ...overrides,
  });

  return { folder, tool, run: (input) => tool.run(input, { id: "call_7", signal: new AbortController().signal }) };
}

test("the model gets plain output and the exit code, while the output also streams", async () => {
  let live = "";
  const { run } = shell({
    onOutput(text) {
      live += text;
    },
  });

  expect(await run({ command: "echo fine", timeout_seconds: null })).toEqual({
    output: "fine\n[Exit code 0]",
    failed: false,
  });
  expect(live).toBe("fine\n");
  expect(await run({ command: "printf '\\033[31mred\\033[0m'; exit 2" })).toEqual({
    output: "red\n[Exit code 2]",
    failed: true,
  });
});

test("a denied command does not run, and the model hears why", async () => {
  const { folder, run } = shell({
    approve: async (command, id) => ({ approved: false, reason: `No ${command} (${id})` }),
  });

  expect(await run({ command: "touch x" })).toEqual({
    output: expect.stringContaining("No touch x (call_7)"),
    failed: true,
  });
  expect(existsSync(join(folder, "x"))).toBe(false);
});

test("what approve throws comes out untouched, and invalid commands are never put to the user", async () => {
  const suspension = new Error("waiting");
  const { run } = shell({ approve: () => Promise.reject(suspension) });

  await expect(run({ command: "true" })).rejects.toBe(suspension);

  for (const command of [" ", "a\0b", "x".repeat(limits.maxAgentCommandChars + 1)]) {
    expect(await run({ command })).toEqual({ output: expect.stringContaining("- command:"), failed: true });
  }
});

test("a command that runs too long is stopped, and the model is told", async () => {
  expect(await shell().run({ command: "sleep 600", timeout_seconds: 0.05 })).toEqual({
    output: expect.stringContaining("Timed out after 0.05 seconds"),
    failed: true,
  });
});

test.each([3000, 100_000])("of %i lines, the first and the last are kept within the caps", async (count) => {
  const { output } = await shell().run({ command: `seq ${count}` });

  expect(output).toMatch(new RegExp(`^1\n2\n.*characters left out.*\n${count}\n\\[Exit code 0\\]$`, "s"));
  expect(output.split("\n").length).toBeLessThanOrEqual(limits.maxToolOutputLines);
});

test("a command that prints 1 GB takes bounded memory", async () => {
  const peakKb = process.resourceUsage().maxRSS;
  const { output } = await shell().run({ command: "echo first; head -c 1000000000 /dev/zero; echo last" });

  expect(output.length).toBeLessThanOrEqual(limits.maxToolOutputChars);
  expect(output).toMatch(/^first\n.*last\n\[Exit code 0\]$/s);
  expect(process.resourceUsage().maxRSS - peakKb).toBeLessThan(250_000);
});

test("the six tools have their fixed names, and their schemas together stay under 4 kB", () => {
  const { folder, tool } = shell();
  const tools = [...readingTools(folder), ...writingTools(folder), tool];
  const onTheWire = tools.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));

  expect(Object.fromEntries(tools.map(({ name, parameters }) => [name, parameters.required ?? []]))).toEqual({
    read_file: ["path"],
    list_files: [],
    search_files: ["pattern"],
    write_file: ["path", "content"],
    edit_file: ["path", "old_text", "new_text"],
    run_command: ["command"],
  });
  expect(Buffer.byteLength(JSON.stringify(onTheWire))).toBeLessThan(4000);
});
