import { defineConfig } from "vitest/config";
import everyday, { LONG_TESTS } from "./vitest.config.ts";

export default defineConfig({
  ...everyday,
  test: { ...everyday.test, include: LONG_TESTS, exclude: [], maxWorkers: 2, testTimeout: 300_000 },
});
