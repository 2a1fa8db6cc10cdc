import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { schema } from "../../schema/index.ts";

/** The mutations that no person would want a control for, each with the reason. */
const WITHOUT_CONTROL: Record<string, string> = {};

const web = fileURLToPath(new URL("../../web", import.meta.url));
const source = readdirSync(web, { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("generated"))
  .map((path) => readFileSync(join(web, path), "utf8"))
  .join("\n");

// Biome and knip refuse a document, a component or a file that nothing uses, so one that is declared is reached.
test("every mutation has its control in the web client", () => {
  const documents = source.matchAll(/const \w+ = graphql\(`\s*mutation [^`]*?(\w+)\(input: /g);
  const sent = new Set([...documents].map(([, name]) => name));
  const missing = Object.keys(schema.getMutationType().getFields()).filter((name) => !sent.has(name));

  expect(missing.sort()).toEqual(Object.keys(WITHOUT_CONTROL).sort());
});
