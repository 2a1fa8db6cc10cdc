import { type Command, Option } from "commander";
import { limitOption, parseNumber, withOutput, withProject } from "./options.ts";

export function addReadingCommands(program: Command): void {
  const status = program.command("status").description("show what is under way and what needs you");
  withOutput(status).action(async (options) => (await import("../commands/status.ts")).showStatus(options));

  const watch = program
    .command("watch")
    .description("print events as they happen, until Ctrl-C")
    .addOption(new Option("--room <name>", "only this room's, by its name or id").conflicts(["repo", "project"]))
    .addOption(
      new Option("--task <number>", "only those of this task of the project").argParser(parseNumber).conflicts("room"),
    )
    .option("--after <cursor>", "start after this event, not now");
  withOutput(withProject(watch, "all"), "print each event as one line of JSON").action(async (options) =>
    (await import("../commands/watch.ts")).watch(options),
  );

  addTaskCommands(program.command("task").description("list, show and cancel tasks"));
  addPullCommands(program.command("pr").description("list and show pull requests"));

  const rooms = program.command("room").description("list rooms and read their messages");
  withOutput(rooms.command("list").description("list the rooms")).action(async (options) =>
    (await import("../commands/rooms.ts")).listRooms(options),
  );
  const room = rooms.command("show").description("print a room's messages").argument("<name>", "its name or id");
  withOutput(room.addOption(limitOption())).action(async (name, options) =>
    (await import("../commands/rooms.ts")).showRoom(name, options),
  );

  const projects = program.command("project").description("list projects");
  withOutput(projects.command("list").description("list the projects")).action(async (options) =>
    (await import("../commands/projects.ts")).listProjects(options),
  );
}

function addTaskCommands(tasks: Command): void {
  const list = tasks
    .command("list")
    .description("list a project's tasks, newest first")
    .option("--needs-you", "only those that wait for you")
    .addOption(limitOption());
  withOutput(withProject(list)).action(async (options) => (await import("../commands/tasks.ts")).listTasks(options));

  const show = tasks
    .command("show")
    .description("show a task and how it stands")
    .argument("<number>", "the task", parseNumber);
  withOutput(withProject(show)).action(async (number, options) =>
    (await import("../commands/tasks.ts")).showTask(number, options),
  );

  const cancel = tasks
    .command("cancel")
    .description("stop a task and keep its work")
    .argument("<number>", "the task", parseNumber);
  withOutput(withProject(cancel)).action(async (number, options) =>
    (await import("../commands/tasks.ts")).cancelTask(number, options),
  );
}

function addPullCommands(pulls: Command): void {
  const list = pulls
    .command("list")
    .description("list a project's pull requests, newest first")
    .addOption(new Option("--state <state>", "which ones").choices(["open", "closed", "merged", "all"]).default("open"))
    .addOption(limitOption());
  withOutput(withProject(list)).action(async (options) => (await import("../commands/pulls.ts")).listPulls(options));

  const show = pulls
    .command("show")
    .description("show a pull request's files, checks and review, and what blocks it")
    .argument("<number>", "the pull request", parseNumber)
    .option("--diff", "add the diff");
  withOutput(withProject(show)).action(async (number, options) =>
    (await import("../commands/pulls.ts")).showPull(number, options),
  );
}
