import { join } from "node:path";
import { expect, test } from "vitest";
import { limits } from "../../server/limits.ts";
import { openLog, readLog } from "../../server/runs/run-log.ts";
import { scratchFolder } from "../support/repository.ts";

test("a log past its limit says that it is full, and keeps its start, its end and a mark between", () => {
  const path = join(scratchFolder(), "run.log");
  const log = openLog(path);

  log.write("first\n");
  expect(readLog(path, 0, 100)).toMatchObject({ text: "first\n", full: false });

  log.write("x".repeat(limits.maxLogBytes));
  log.write("\nlast\n");
  expect(readLog(path, null, 100).full).toBe(true);
  expect(log.close().truncated).toBe(true);

  const { text, totalBytes } = readLog(path, 0, 2 * limits.maxLogBytes);
  expect(totalBytes).toBeLessThanOrEqual(limits.maxLogBytes);
  expect(text.replaceAll(/x+/g, "x")).toMatch(/^first\nx\n\[\d+ bytes of output were left out here\]\nx\nlast\n$/);
});
