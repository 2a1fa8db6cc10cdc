// Stamps record what an install or a build was made from. This file runs before any package is installed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const installStamp = stamp("node_modules/.wardroom-stamp", ["package-lock.json"]);
export const buildStamp = stamp("dist/.stamp", [
  "package.json",
  "package-lock.json",
  "cli",
  "git-engine",
  "schema",
  "scripts",
  "server",
  "web",
]);

function stamp(file, sources) {
  const path = join(root, file);

  return {
    isCurrent: () => existsSync(path) && readFileSync(path, "utf8") === digest(sources),
    write: () => writeFileSync(path, digest(sources)),
  };
}

function digest(sources) {
  // Compiled code, in a package or in the build, suits one version of Node.
  const hash = createHash("sha256").update(process.version);
  for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));

  return hash.digest("hex");
}

function filesUnder(source) {
  if (statSync(join(root, source)).isFile()) return [source];

  return readdirSync(join(root, source))
    .sort()
    .flatMap((name) => filesUnder(join(source, name)));
}
