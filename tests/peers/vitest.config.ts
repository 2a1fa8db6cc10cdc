import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

export default defineConfig({
  ...everyday,
  test: { ...everyday.test, include: ["tests/peers/*.test.ts"], exclude: [], maxWorkers: 1, reporters: "verbose" },
});
