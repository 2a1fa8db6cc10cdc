// Fails if the schema breaks a client of the baseline, which is the last released schema. `--refresh` renews the baseline.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CriticalityLevel, diff } from "@graphql-inspector/core";
import { buildSchema } from "graphql";
import { root } from "./stamps.mjs";

const { values } = parseArgs({
  options: {
    refresh: { type: "boolean" },
    baseline: { type: "string", default: join(root, "schema/baseline.graphql") },
    schema: { type: "string", default: join(root, "schema/schema.graphql") },
  },
});

if (values.refresh) copyFileSync(values.schema, values.baseline);

const read = (path) => buildSchema(readFileSync(path, "utf8"));
const changes = await diff(read(values.baseline), read(values.schema));
const breaking = changes.filter(({ criticality }) => criticality.level === CriticalityLevel.Breaking);

for (const { message } of breaking) console.error(`Breaking: ${message}`);
console.error(`Changes since the baseline: ${changes.length}, of which ${breaking.length} break clients.`);

if (breaking.length > 0) {
  console.error("Keep the old form and deprecate it. Only a release may run “npm run schema:baseline”.");
  process.exitCode = 1;
}
