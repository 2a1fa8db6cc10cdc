// Loaded into the built server by NODE_OPTIONS, so the product itself holds no way to be killed like this.
// It names each commit, process and rename as "STEP: WHEN WHAT", and kills the server the first time that it meets an armed one.
import childProcess from "node:child_process";
import { appendFileSync, promises, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import Database from "libsql";

const armed = new RegExp(process.env.TRIPWIRE_ARMED);
const record = process.env.TRIPWIRE_RECORD;
const tripped = new Set(readFileSync(record, "utf8").split("\n"));

// The checks that the server runs are Node programs too.
delete process.env.NODE_OPTIONS;

let step = "idle";

function pass(when, what, during = step) {
  const point = `${during}: ${when} ${what}`;
  if (tripped.has(point) || !armed.test(point)) return;

  appendFileSync(record, `${point}\n`);
  process.kill(process.pid, "SIGKILL");
}

const { exec } = Database.prototype;
let schemaAtBegin = 0;
let lastEventId = 0;

Database.prototype.exec = function (sql) {
  const column = (query) => this.prepare(query).raw().all().flat();
  const schema = () => column("pragma user_version")[0];

  if (sql !== "COMMIT") {
    const result = exec.call(this, sql);
    if (sql.startsWith("BEGIN IMMEDIATE")) {
      schemaAtBegin = schema();
      lastEventId = schemaAtBegin > 0 ? (column("select max(id) from events")[0] ?? 0) : 0;
    }

    return result;
  }

  const during = step;
  const migration = schemaAtBegin === 0 ? "the first migration" : "an upgrade";
  const kinds =
    schema() > schemaAtBegin ? [migration] : column(`select distinct kind from events where id > ${lastEventId}`);
  step = column("select kind from steps where status = 'RUNNING' order by id desc")[0] ?? "idle";

  const what = kinds.join(" ") || "a commit with no event";

  pass("before", what, during);
  const result = exec.call(this, sql);
  pass("after", what, during);

  return result;
};

const READING =
  /^(branch|var|cat-file|config|diff|for-each-ref|log|ls-|merge-base|rev-|show|status|symbolic-ref|version|--version|check-)/;

function nameOf(program, words) {
  if (program !== "git") return words.includes("-c") ? "command" : null;

  const [verb, object] = words.filter((word, index) => word !== "-c" && words[index - 1] !== "-c");

  return READING.test(verb) || object === "list" ? null : `git ${verb}${verb === "worktree" ? ` ${object}` : ""}`;
}

const { spawn } = childProcess;

childProcess.spawn = (program, words, options) => {
  const name = Array.isArray(words) && nameOf(program, words);
  if (name) pass("before", name);

  const child = spawn(program, words, options);
  appendFileSync(process.env.TRIPWIRE_STARTED, `${child.pid}\n`);
  if (!name) return child;

  pass("during", name);

  return child.prependListener("exit", () => pass("after", name));
};

const { rename } = promises;

promises.rename = async (from, to) => {
  pass("before", "a rename");
  await rename(from, to);
  pass("after", "a rename");
};
syncBuiltinESMExports();
