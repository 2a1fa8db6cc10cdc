import { expect, test } from "vitest";
import { wardroom } from "../support/servers.ts";

const REPORT = `process.once("beforeExit", async () => {
  console.log((await import("file://" + process.argv[1])).script.cachedDataRejected);
});`;

test("the bin starts from the code that the build compiled", async () => {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}` };

  expect((await wardroom(["--version"], { env })).stdout).toMatch(/\nfalse$/);
});
