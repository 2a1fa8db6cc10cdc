import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

export default defineConfig({
  ...everyday,
  // Without the everyday environment, data lies on the real disk.
  test: {
    ...everyday.test,
    env: {},
    include: ["tests/bench/*.bench.ts"],
    maxWorkers: 1,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
