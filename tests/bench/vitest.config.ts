import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

export default defineConfig({
  ...everyday,
  test: { ...everyday.test, include: ["tests/bench/*.bench.ts"], maxWorkers: 1, testTimeout: 600_000 },
});
