import { type Command, InvalidArgumentError, Option } from "commander";
import { dataOption, parseNumber, parsePort, withOutput, withProject } from "./options.ts";

const OUTCOMES = "\nExits with 0 when ready or merged, 1 when failed or blocked, and 2 on wrong usage or set-up.";

export function addWorkingCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the workspace to the browser and the API")
    .option("--port <n>", "the port to listen on; 0 takes any free one", parsePort, 4747)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--no-open", "do not open the browser")
    .addOption(dataOption())
    .action(async (options) => (await import("../commands/serve.ts")).serve(options));

  const run = program
    .command("run")
    .description("have a goal developed, checked and reviewed")
    .argument("<goal>", "what to do")
    .option("--repo <path>", "the repository, added as a project if it is new", ".")
    .option("--base <branch>", "the branch to start from and land on (default: the project's)")
    .option(
      "--check <command>",
      "a check for this task, besides the project's; may be repeated",
      (command, others: string[] = []) => [...others, command],
    )
    .option("--merge", "accept the delivery and merge it if the gate opens")
    .option("--allow-commands", "approve this task's commands in advance")
    .option("--allow-unverified", "let --merge go ahead with no checks")
    .addHelpText("after", `${OUTCOMES}\nCtrl-C cancels the task.`);
  withOutput(run).action(async (goal, options) => (await import("../commands/run.ts")).run(goal, options));

  const send = program
    .command("send")
    .description("send a message to a room")
    .argument("<message>", "its text; - reads it from standard input")
    .addOption(new Option("--room <name>", "the room, by its name or id").conflicts(["repo", "project"]))
    .addOption(
      new Option("--intent <intent>", "what it should lead to")
        .choices(["auto", "discuss", "execute", "note"])
        .default("auto"),
    )
    .addHelpText("after", "\nA project stands for its home room. `wardroom watch` shows what follows.");
  withOutput(withProject(send)).action(async (text, options) =>
    (await import("../commands/send.ts")).send(text, options),
  );

  const approve = program
    .command("approve")
    .description("answer an approval or a question that a run waits on")
    .argument("[gate]", "its id, from `wardroom status`; without one, a terminal is asked about each")
    .option("--deny", "say no")
    .option("--answer <text>", "the answer to a question, or why you deny")
    .addOption(new Option("--choice <key>", "one of its choices, from `wardroom status`").conflicts("deny"))
    .addHelpText("after", "\nA pull request is approved by merging it: see `wardroom merge`.");
  withOutput(approve).action(async (gate, options) => (await import("../commands/approve.ts")).approve(gate, options));

  addRequestCommands(program.command("request").description("answer, retry or stop a request that waits for you"));

  const merge = program
    .command("merge")
    .description("accept a pull request and land it")
    .argument("<number>", "the pull request", parseNumber)
    .option("--commit <sha>", "only if this is still its latest delivery", parseCommit)
    .option("--allow-unverified", "go ahead with no checks")
    .addHelpText(
      "after",
      `${OUTCOMES}\nIf the target has moved, the change is integrated, checked and reviewed again.`,
    );
  withOutput(withProject(merge)).action(async (number, options) =>
    (await import("../commands/merge.ts")).merge(number, options),
  );
}

function addRequestCommands(requests: Command): void {
  const command = (name: string, description: string) =>
    requests.command(name).description(description).argument("<request>", "its id, from `wardroom status`");

  const answer = command("answer", "answer its planner's question, or add to it")
    .argument("[text]", "your words")
    .option("--choice <choice>", "one of its choices, as `wardroom status` shows it");
  withOutput(answer).action(async (id, text, options) =>
    (await import("../commands/requests.ts")).answerRequest(id, text, options),
  );

  withOutput(command("retry", "plan it again")).action(async (id, options) =>
    (await import("../commands/requests.ts")).retryRequest(id, options),
  );
  withOutput(command("stop", "end its planning")).action(async (id, options) =>
    (await import("../commands/requests.ts")).stopRequest(id, options),
  );
}

function parseCommit(text: string): string {
  if (!/^[\da-f]{7,64}$/i.test(text)) throw new InvalidArgumentError("A commit is at least 7 hexadecimal digits.");

  return text.toLowerCase();
}
