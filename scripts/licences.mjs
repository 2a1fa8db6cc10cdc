import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./stamps.mjs";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = "=".repeat(80);

/** The licence of each package that a bundled file came from. A package that states none stops the build. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replace(/^\0/, "")) ?? []));
  const entries = new Set([...folders].map((folder) => entryOf(resolve(root, folder))));

  return ["Wardroom's build contains the following software.", ...[...entries].sort()].join(`\n\n${RULE}\n`);
}

function entryOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());

  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);

  const credit = author ? `By ${author.name ?? author}. ` : "";
  const body =
    texts.join("\n\n") ||
    `${credit}The package names its licence and ships no text: https://spdx.org/licenses/${license}`;

  return `${name} ${version} (${license ?? "see below"})\n\n${body}\n`;
}
