import childProcess from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { PassThrough } from "node:stream";

const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Has waiting shells start the Git commands that simple-git would spawn. Git, its arguments and its environment stay
 * the same, but forking a whole server for each command costs a long run about a third of its time.
 */
export function launchGitFromShells(scratch: string) {
  const { spawn } = childProcess;
  const idle = [];

  async function run(child, args, { cwd, env }) {
    const shell = idle.pop() ?? spawn("/bin/sh", { env: {}, stdio: ["pipe", "pipe", "inherit"] });
    const file = (stream) => join(scratch, `${shell.pid}.${stream}`);
    const variables = Object.entries(env).filter(([name]) => /^[A-Za-z_]\w*$/.test(name));
    const assignments = variables.map(([name, value]) => `${name}=${quote(value)}`);
    const command = ["cd", quote(cwd), "&&", ...assignments, "git", ...args.map(quote)].join(" ");

    writeFileSync(file("in"), child.stdin.read() ?? "");
    shell.stdin.write(
      `{ ${command}; } <${quote(file("in"))} >${quote(file("out"))} 2>${quote(file("err"))}; echo $?\n`,
    );
    const [status] = await once(shell.stdout, "data");

    child.stdout.emit("data", readFileSync(file("out")));
    child.stderr.emit("data", readFileSync(file("err")));
    idle.push(shell);

    child.emit("exit", Number(status));
    child.emit("close", Number(status));
  }

  childProcess.spawn = (program, args, options) => {
    // A command whose output is streamed has pipes of its own.
    if (program !== "git" || options.stdio) return spawn(program, args, options);

    const streams = { stdin: new PassThrough(), stdout: new EventEmitter(), stderr: new EventEmitter() };
    const child = Object.assign(new EventEmitter(), streams);

    // By then its caller has written the input.
    setImmediate(() => run(child, args, options));
    return child;
  };
  syncBuiltinESMExports();
}
