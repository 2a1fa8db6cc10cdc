import { defineConfig } from "vitest/config";
import everyday from "../vitest.config.ts";

export default defineConfig({
  ...everyday,
  test: { ...everyday.test, include: ["tests/stored/make.ts"], testTimeout: 600_000 },
});
