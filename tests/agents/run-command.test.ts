import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createLocalRunner } from "../../server/agents/runner/local-runner.ts";
import { readingTools, writingTools } from "../../server/agents/tools/file-tools.ts";
import { shellTools } from "../../server/agents/tools/run-command.ts";
import { createShell } from "../../server/commands/shell.ts";
import { limits } from "../../server/limits.ts";
import { useLimits } from "../support/limits.ts";
import { isRunning, watchMemory } from "../support/processes.ts";
import { call } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { conversation } from "./fixtures.ts";

function shell(overrides = {}) {
  const folder = scratchFolder();
  const logs = scratchFolder();
  const background = new Set();
  onTestFinished(() => Promise.all([...background].map((command) => command.stop())));

  const [tool, outputTool] = shellTools(
    createShell({
      folder,
      runner: createLocalRunner({ hiddenVariables: () => [] }),
      track: () => () => {},
      onOutput: () => {},
      approve: async () => ({ approved: true }),
      scope: "1",
      background,
      outputPath: (id) => join(logs, id),
      askHosts: async () => null,
      hostAnswer: () => null,
      hasOwnLoopback: async () => false,
      ...overrides,
    }),
  );
  const call = (id) => ({ id, signal: new AbortController().signal });

  return {
    folder,
    tool,
    outputTool,
    run: (input, id = "call_7") => tool.run(input, call(id)),
    read: async (input) => (await outputTool.run(input, call("call_8"))).output,
  };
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

  expect(output).toMatch(new RegExp(`^1\n2\n.*bytes left out.*\n${count}\n\\[Exit code 0\\]$`, "s"));
  expect(output.split("\n").length).toBeLessThanOrEqual(limits.maxToolOutputLines);
});

test("what was left out of long output can be read, page by page", async () => {
  const { run, read } = shell();
  const { output } = await run({ command: "seq -f 'é%g' 5000" });
  const [, start, id, offset] = /^(.*)\n\[\d+ bytes left out.* id (\w+), offset (\d+)/s.exec(output);
  const lines = start.split("\n");

  for (let next = offset; next; ) {
    const page = (await read({ id, offset: Number(next) })).split("\n");
    next = /offset (\d+)/.exec(page.pop())?.[1];
    lines.push(...page);
  }

  expect(lines).toEqual(Array.from({ length: 5000 }, (_, index) => `é${index + 1}`));
  expect(await read({ id: "../token" })).toContain("No command has that id");
});

test("background commands can be read and stopped, and are limited in number", async () => {
  useLimits({ commandPollMs: 1 });
  const { run, read } = shell();
  const start = (index) => run({ command: "echo $$; exec sleep 600", background: true }, `call_${index}`);
  const ids = [];
  for (let index = 0; index < limits.maxBackgroundCommands; index += 1)
    ids.push(/id (\w+)/.exec((await start(index)).output)[1]);

  expect(await start("extra")).toMatchObject({ failed: true, output: expect.stringContaining("Stop one first") });

  for (const id of ids) {
    await expect.poll(() => read({ id })).toMatch(/^\d+\n\[Still running/);
    const [pid, ending] = (await read({ id, stop: true })).split("\n");

    expect([isRunning(pid), ending]).toEqual([false, "[Stopped]"]);
  }
});

test("a model may wait for a background command by asking again and again, until it has ended", async () => {
  useLimits({ commandPollMs: 1 });
  const { folder, run, outputTool } = shell();
  const [, id] = /id (\w+)/.exec(
    (await run({ command: "until [ -e go ]; do sleep 0.01; done", background: true })).output,
  );

  const chat = await conversation(
    ({ step }) => {
      if (step === 3) {
        useLimits({ commandPollMs: 60_000 });
        writeFileSync(join(folder, "go"), "");
      }

      return call("command_output", { id });
    },
    [outputTool],
  );

  await expect(chat.say("Wait.")).rejects.toThrow("3 identical calls");
  expect(chat.requests.at(-1).results).toEqual([
    ...Array(3).fill(expect.stringContaining("Still running")),
    "[Exit code 0]",
  ]);
});

test("a command that prints 1 GB takes bounded memory", async () => {
  const memoryGrowth = watchMemory();
  const { output } = await shell().run({ command: "echo first; head -c 1000000000 /dev/zero; echo last" });

  expect(output.length).toBeLessThanOrEqual(limits.maxToolOutputChars);
  expect(output).toMatch(/^first\n.*last\n\[Exit code 0\]$/s);
  expect(memoryGrowth()).toBeLessThan(250_000_000);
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
