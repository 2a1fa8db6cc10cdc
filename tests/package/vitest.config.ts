import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

// An install from Git fetches every development package and builds, which is too slow for the everyday suite.
export default defineConfig({
  ...everyday,
  test: {
    ...everyday.test,
    include: ["tests/package/*.test.ts"],
    exclude: [],
    testTimeout: 900_000,
    reporters: "verbose",
  },
});
