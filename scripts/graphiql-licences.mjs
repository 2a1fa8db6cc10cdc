// GraphiQL comes as one built file that does not say what it holds, so the licences of all that it is built from are
// kept in graphiql-licences.txt. To renew that after an upgrade:
//   npm install --prefix FOLDER --ignore-scripts --legacy-peer-deps @graphql-yoga/graphiql
//   node scripts/graphiql-licences.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { graphiqlHeading, graphiqlLicences, licenceOf, standardText } from "./licences.mjs";

const FONTS = [
  { title: "The Roboto font", texts: [standardText("Apache-2.0", "Google")] },
  { title: "The Fira Code font", texts: [standardText("OFL-1.1", "the Fira Code Project Authors")] },
  { title: "The Codicons font", texts: [standardText("CC-BY-4.0", "Microsoft")] },
];

const [folder] = process.argv.slice(2);
const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
const installed = Object.keys(packages).filter((path) => path.startsWith("node_modules/"));
const titlesByText = new Map();

for (const { title, texts } of [...installed.map((path) => licenceOf(join(folder, path))), ...FONTS]) {
  const text = texts.join("\n\n").replaceAll("\r\n", "\n");
  titlesByText.set(text, new Set(titlesByText.get(text)).add(title));
}

const entries = [...titlesByText].map(([text, titles]) => `${[...titles].join("\n")}\n\n${text}`);
writeFileSync(graphiqlLicences, `${[graphiqlHeading(), ...entries].join(`\n\n${"-".repeat(80)}\n`)}\n`);
