import { randomInt } from "node:crypto";
import { InvalidArgumentError, program } from "commander";
import { launchGitFromShells } from "./launcher.ts";
import { simulate } from "./simulate.ts";
import { createTemplates } from "./template.ts";

const PROGRESS_EVERY = 10;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number of up to nine digits.");

  return Number(text);
}

const {
  seed: first,
  histories,
  shrink,
} = program
  .name("npm run simulate --")
  .option("--seed <number>", "the first history's seed; each next one is one more", wholeNumber, randomInt(900_000_000))
  .option("--histories <count>", "how many to play; a single one prints its trace", wholeNumber, 1000)
  .option("--shrink <seconds>", "how long to look for a shorter history when one fails", wholeNumber, 0)
  .parse()
  .opts();

const print = (text) => process.stdout.write(`${text}\n`);
const templates = await createTemplates();
const tally = new Map();
const failed = [];

function printTally() {
  print("\n| Reached | Histories |\n| --- | --- |");
  for (const name of [...tally.keys()].sort()) print(`| ${name} | ${tally.get(name)} |`);

  if (failed.length > 0) print(`\nSeeds that failed: ${failed.join(", ")}`);
}

launchGitFromShells(templates.scratch);
process.on("exit", templates.remove);
process.on("exit", printTally);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
print(`Seeds ${first} to ${first + histories - 1}`);

for (let done = 1; done <= histories; done += 1) {
  const seed = first + done - 1;

  try {
    const { trace, reached } = await simulate(templates, seed, shrink * 1000);
    for (const name of reached) tally.set(name, (tally.get(name) ?? 0) + 1);
    if (histories === 1) print(trace.join("\n"));
  } catch (error) {
    failed.push(seed);
    print(`\n${error.message}\n`);
  }

  if (done % PROGRESS_EVERY === 0 || done === histories) {
    const elapsed = `${Math.round(process.uptime())} s`;
    print(`${done} histories, ${failed.length} failed, ${tally.get("merge") ?? 0} with a merge, ${elapsed}`);
  }
}

const isIdle = histories >= PROGRESS_EVERY && (tally.get("merge") ?? 0) < histories / 2;
if (isIdle) print("\nMost histories reached no merge, so they prove too little.");

process.exit(isIdle || failed.length > 0 ? 1 : 0);
