// Rewrites the printed schema, the client's types and the migrations from the source.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { serverBundle } from "./server-bundle.mjs";
import { root } from "./stamps.mjs";

const run = execa({ cwd: root, preferLocal: true, stderr: "inherit" });

await build(serverBundle);
const schema = await run`node dist/cli.js schema`;
writeFileSync(join(root, "schema/schema.graphql"), `${schema.stdout}\n`);

await run({ stdout: "inherit" })`graphql-codegen --errors-only`;

// drizzle-kit exits with 0 even when it fails, so its last words are the evidence.
const migration = await run`drizzle-kit generate --config server/tables/drizzle.config.ts`;
const outcome = migration.stdout.split("\n").at(-1);
console.error(outcome);
if (!/No schema changes|Your SQL migration/.test(outcome)) process.exit(1);
