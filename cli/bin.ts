#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

// Compiling is a third of a start, so the build saves its result. V8 ignores one that another version of it made.
const bundle = new URL("wardroom.cjs", import.meta.url);
export const codeCache: URL = new URL("wardroom.cache", import.meta.url);

export const script: Script = new Script(readFileSync(bundle, "utf8"), {
  filename: fileURLToPath(bundle),
  cachedData: existsSync(codeCache) ? readFileSync(codeCache) : undefined,
});

script.runInThisContext()(createRequire(bundle), fileURLToPath(bundle));
