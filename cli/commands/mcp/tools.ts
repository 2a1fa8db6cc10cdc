import type { McpServer, ToolCallback } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { limits } from "../../../server/limits.ts";
import type { Api } from "../../client/api.ts";
import { START_TASK } from "../../client/mutations.ts";
import { Failure } from "../../failure.ts";
import { readProjects, requireProject } from "../../views/projects.ts";
import { readDiff, readPull, readPulls } from "../../views/pulls.ts";
import { readMessages, readRooms, requireRoom, sendMessage } from "../../views/rooms.ts";
import { readProjectTasks, readTask, summarizeTask } from "../../views/tasks.ts";
import type { Access } from "./access.ts";

const project = z.string().describe("The project's address, from list_projects.");
const room = z.string().describe("The room's name or id, from list_rooms.");
const number = z.int32().positive().describe("Its number in the project.");
const limit = z.int().min(1).max(limits.maxPageSize).default(30).describe("How many of the newest to give.");

/** Results have the shapes that the command line prints with --json. */
export function addTools(server: McpServer, access: Access): void {
  const tool =
    (purpose: "read" | "work") =>
    <Shape extends z.ZodRawShape>(
      name: string,
      description: string,
      shape: Shape,
      act: (api: Api, input: z.output<z.ZodObject<Shape>>) => Promise<object>,
    ) => {
      const annotations = { readOnlyHint: purpose === "read", destructiveHint: false, openWorldHint: false };
      const call = async (input: z.output<z.ZodObject<Shape>>) => {
        const result = await access.use(purpose, (api) => act(api, input));

        return { content: [{ type: "text", text: JSON.stringify(result) }] };
      };

      // Strict, so that an argument such as `merge` is refused and not silently dropped.
      const inputSchema: z.ZodType = z.strictObject(shape);
      server.registerTool(name, { description, inputSchema, annotations }, call as ToolCallback<z.ZodType>);
    };
  const reading = tool("read");
  const writing = tool("work");

  reading("list_projects", "Lists the Git repositories that tasks can work on.", {}, async (api) => ({
    projects: await readProjects(api),
  }));

  reading("list_rooms", "Lists the rooms. Each project has a home room.", {}, async (api) => ({
    rooms: await readRooms(api),
  }));

  reading(
    "read_room",
    "Gives a room's latest messages, oldest first. A message's request tells what came of it.",
    { room, limit },
    async (api, input) => readMessages(api, await requireRoom(api, input.room), input.limit),
  );

  reading("list_tasks", "Lists a project's tasks, newest first.", { project, limit }, (api, input) =>
    readProjectTasks(api, input, input.limit),
  );

  reading(
    "read_task",
    "Tells how a task stands, and what it needs from the user.",
    { project, number },
    async (api, input) => ({
      task: await readTask(api, input, input.number),
    }),
  );

  reading(
    "list_pull_requests",
    "Lists a project's pull requests, newest first.",
    { project, state: z.enum(["open", "closed", "merged", "all"]).default("open").describe("Which ones."), limit },
    (api, input) => readPulls(api, input, input.state, input.limit),
  );

  reading(
    "read_pull_request",
    "Gives a pull request's files, checks and review, and what blocks its merge.",
    { project, number },
    async (api, input) => ({ pullRequest: (await readPull(api, input, input.number)).pull }),
  );

  reading(
    "read_diff",
    "Gives the diff of one file of a pull request.",
    { project, number, path: z.string().describe("A file's path, from read_pull_request.") },
    diffOf,
  );

  writing(
    "send_message",
    "Sends a message to a room on the user's behalf. Replies come later: see read_room.",
    {
      room,
      body: z.string().describe("Markdown."),
      intent: z
        .enum(["note", "discuss", "execute", "auto"])
        .default("discuss")
        .describe("note wakes nobody, discuss asks for answers, execute asks for work, and auto lets the room decide."),
    },
    async (api, input) => {
      const found = await requireRoom(api, input.room);

      return { room: found, message: await sendMessage(api, found.id, input.body, input.intent) };
    },
  );

  writing(
    "start_task",
    "Gives a goal to the project's developer, who works in a separate worktree. It returns at once: follow with read_task.",
    {
      project,
      goal: z.string().describe("What to do, with all that the developer needs to know."),
      branch: z.string().optional().describe("The branch to start from and land on, if not the project's own."),
    },
    async (api, input) => {
      const { id: projectId } = await requireProject(api, input);
      const request = { projectId, goal: input.goal, targetBranch: input.branch };

      return { task: summarizeTask(await api.mutate(START_TASK, request)) };
    },
  );
}

async function diffOf(api: Api, input: { project: string; number: number; path: string }): Promise<object> {
  const { pull, deliveryId } = await readPull(api, input, input.number);
  if (!pull.files.some(({ path }) => path === input.path))
    throw new Failure("not_found", `Pull request ${pull.number} does not change ${input.path}.`);

  let diff = "";
  for await (const slice of readDiff(api, deliveryId, input.path)) {
    diff += slice;
    if (diff.length > limits.maxToolOutputChars) break;
  }

  return {
    commit: pull.commit,
    diff: diff.slice(0, limits.maxToolOutputChars),
    truncated: diff.length > limits.maxToolOutputChars,
  };
}
