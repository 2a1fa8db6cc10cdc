// Starts the built server on a scratch workspace, asks it something, and saves what V8 compiled on the way.
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";

const data = mkdtempSync(join(tmpdir(), "wardroom-build-"));
const address = join(data, "server.json");
const changes = watch(data).unref();
process.on("exit", () => rmSync(data, { recursive: true, force: true }));

process.argv.splice(2, Infinity, "serve", "--data", data, "--port", "0", "--no-open");
const { script, codeCache } = await import("../dist/cli.js");
while (!existsSync(address)) await once(changes, "change");

const { url, token } = JSON.parse(readFileSync(address, "utf8"));
await fetch(`${url}/graphql`, {
  method: "POST",
  headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
  body: JSON.stringify({ query: "{ rooms { edges { node { id name } } } }" }),
});

// Compiled code suits only the settings under which it was saved, and `serve` has changed this one.
setFlagsFromString("--heap-growing-percent=0");
writeFileSync(codeCache, script.createCachedData());
process.exit();
