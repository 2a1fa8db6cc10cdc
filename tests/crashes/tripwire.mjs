// Loaded into the built server by NODE_OPTIONS, so the product itself holds no way to be killed like this.
// It names each commit and each process as "STEP: WHEN WHAT", and kills the server the first time that it meets an armed one.
import childProcess from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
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
let lastEventId = null;

Database.prototype.exec = function (sql) {
  const column = (query) => this.prepare(query).raw().all().flat();
  const isMigrated = () => column("select 1 from sqlite_master where name = 'events'").length > 0;

  if (sql !== "COMMIT") {
    const result = exec.call(this, sql);
    if (sql.startsWith("BEGIN IMMEDIATE"))
      lastEventId = isMigrated() ? (column("select max(id) from events")[0] ?? 0) : null;

    return result;
  }

  const during = step;
  const kinds =
    lastEventId === null ? ["migration"] : column(`select distinct kind from events where id > ${lastEventId}`);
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
  if (!name) return spawn(program, words, options);

  pass("before", name);
  const child = spawn(program, words, options);
  pass("during", name);

  return child.prependListener("exit", () => pass("after", name));
};
syncBuiltinESMExports();
