import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Tests reach only loopback, and each Node that they start would spend longer on these than on its work.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Budgets and usage count by the local day, so no test may meet midnight. */
function zoneAtNoon(): string {
  const hoursPastNoon = new Date().getUTCHours() - 12;

  return `Etc/GMT${hoursPastNoon < 0 ? "" : "+"}${hoursPastNoon}`;
}

/** A kill loses nothing that was written, so no everyday test needs a disk, and each sync to one is a wait. */
function roomyMemoryFolder(): string | undefined {
  const room = existsSync("/dev/shm") && statfsSync("/dev/shm");

  return room && room.bavail * room.bsize > 2 ** 32 ? "/dev/shm" : undefined;
}

/** What `npm run test:long` runs. The main path stays in the everyday tests, in the browser and on the command line. */
export const LONG_TESTS = [
  "tests/browser/!(main-path).test.ts",
  "tests/cli/{!(run),run-*}.test.ts",
  "tests/{crashes,input,live,recovery,scale,simulation}/*.test.ts",
  // The slowest of the rest: most take several tasks to their end, restart the server or build a large repository.
  "tests/landing/{queue,versions}.test.ts",
  "tests/tasks/{dependencies,restart}.test.ts",
  "tests/{pulls/diff,git-engine/submodules,sandbox/hosts}.test.ts",
];

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  // Without this, graphql is loaded twice: as an ES module here and as CommonJS by its dependants.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/package/**", "tests/peers/**", ...LONG_TESTS],
    env: { TMPDIR: roomyMemoryFolder() ?? tmpdir(), TZ: zoneAtNoon() },
    // Each test spends some of its time waiting for Git, so two workers leave part of two cores idle.
    maxWorkers: 3,
    // Loading the server costs more than most files of tests do. No test mocks a module, so a worker loads it once.
    isolate: false,
    experimental: { fsModuleCache: true },
    // These only end a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: Number(process.env.POLL_MS ?? 60_000), interval: 100 } },
  },
});
