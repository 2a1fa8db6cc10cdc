import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wireServer } from "../models/wire-formats.ts";
import { scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";

test("model start says what is missing, and hands a hub name to llama-server", async () => {
  const folder = scratchFolder();
  const busyPort = new URL((await wireServer(() => [])).baseUrl).port;

  async function failure(model, port = "0") {
    const args = ["model", "start", model, "--data", folder, "--port", port];
    const { exitCode, stderr } = await wardroom(args, { cwd: folder, env: { PATH: folder } });
    expect(exitCode).toBe(2);

    return stderr;
  }

  expect(await failure("models/typo.gguf")).toContain("There is no file at models/typo.gguf");
  expect(await failure("acme/coder:Q4")).toMatch(/not on PATH.*brew install llama.cpp/);

  writeFileSync(join(folder, "llama-server"), '#!/bin/sh\necho "$@"\nexit 3\n', { mode: 0o755 });

  expect(await failure("acme/coder:Q4", busyPort)).toContain(`Port ${busyPort} cannot be used`);
  expect(await failure("acme/coder:Q4")).toMatch(/--hf-repo acme\/coder:Q4.*exit code 3/s);
});
