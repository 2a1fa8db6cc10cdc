import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/repository.ts";

const script = fileURLToPath(new URL("../../scripts/schema-baseline.mjs", import.meta.url));

test("the schema check passes an addition, and fails a breaking change until the baseline is refreshed", async () => {
  const folder = scratchFolder();
  const [baseline, schema] = [join(folder, "baseline.graphql"), join(folder, "schema.graphql")];
  const check = (...more) =>
    execaNode(script, ["--baseline", baseline, "--schema", schema, ...more], { reject: false });
  writeFileSync(baseline, "type Query { name: String! }");

  writeFileSync(schema, "type Query { name: String!, size: Int }");
  expect((await check()).exitCode).toBe(0);

  writeFileSync(schema, "type Query { name: String }");
  expect(await check()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Query.name") });
  expect((await check("--refresh")).exitCode).toBe(0);
});
