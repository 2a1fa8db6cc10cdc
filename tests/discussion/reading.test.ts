import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { namedPlaces } from "../../server/agents/tools/named-paths.ts";
import { configure, scriptAgent } from "../engines/fixtures.ts";
import { nodes } from "../support/client.ts";
import { developerRequests } from "../support/developer.ts";
import { BROKEN_SUM, call, FIXED_SUM, WRONG_SUM, write } from "../support/replies.ts";
import { nameableFolder, scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { checksOf, draftsOf, openRoom } from "./room.ts";

/** A speaker who makes these calls, and then says what came of them. */
const reporting =
  (...replies) =>
  ({ step, results }) =>
    replies[step] ?? { text: results.join("\n") };

const readSum = call("read_file", { path: "sum.js" });

test("talk about a task reads nothing, its live worktree or its delivered commit, and changes none of them", async () => {
  const finish = held(() => ({ text: "Add in sum" }));
  const workspace = await startWorkspace({
    roles: {
      developer: (request) => (request.step === 0 ? write("sum.js", FIXED_SUM) : finish.reply(request)),
      speaker: reporting(readSum, write("sum.js", "ruined"), call("run_command", { command: "rm sum.js" })),
    },
  });
  const project = await workspace.addProject();
  const room = await openRoom(workspace, { roomId: project.roomId });
  const work = await room.ask("Fix sum", { intent: "EXECUTE" });
  const [{ id }] = nodes((await workspace.query("{ tasks { edges { node { id } } } }")).tasks);
  const task = workspace.task(id);
  await expect.poll(async () => (await task.view()).activities).toMatchObject([{ status: "SUCCEEDED" }]);

  async function answerTo(asking) {
    const { said } = await (await asking).settled();
    const { prompt, tools } = draftsOf(workspace).at(-1);

    return { answer: said.at(-1), prompt, tools };
  }

  const waiting = await project.startTask({ dependsOn: [id] });
  const unborn = await answerTo(room.ask("And this?", { referencedTaskIds: [waiting.id] }));
  expect(unborn.prompt).toContain("There is no worktree of task 2");
  expect(unborn.tools).not.toContain("read_file");
  await workspace.mutate("cancelTask", { id: waiting.id });

  const live = await answerTo(work.reply("How is it going? Make it multiply."));
  expect(live.prompt).toContain("may change while you read");
  expect(live.answer).toContain(FIXED_SUM.trim());

  finish.release();
  const { worktreePath, delivery } = await task.settled();
  await work.settled();
  expect(readFileSync(join(worktreePath, "sum.js"), "utf8")).toBe(FIXED_SUM);
  expect(checksOf(workspace).filter(({ prompt }) => prompt.includes("is ready for the user to accept"))).toHaveLength(
    3,
  );

  expect(developerRequests(workspace)).toHaveLength(2);
  expect(JSON.stringify(developerRequests(workspace))).not.toContain("multiply");

  writeFileSync(join(worktreePath, "sum.js"), WRONG_SUM);
  const fixed = await answerTo(work.reply("What did it deliver?"));
  expect(fixed.prompt).toContain(`fixed at commit ${delivery.commit}`);
  expect(fixed.answer).toContain(FIXED_SUM.trim());

  writeFileSync(join(project.repository.path, "sum.js"), WRONG_SUM);
  expect((await answerTo(room.ask("What is on main?"))).answer).toContain(BROKEN_SUM.trim());
  await expect.poll(() => project.repository.git("worktree", "list")).not.toContain("reading-");

  await workspace.mutate("updateMember", { id: room.ids.Coordinator, projectIds: [] });
  const barred = await answerTo(room.ask("What is on main?"));
  expect(barred.prompt).toContain("Coordinator may not work in this project.");
  expect(barred.tools).not.toContain("read_file");
});

test("with no project a speaker reads what the user named, and not what a member did", async () => {
  const [notes, other] = ["notes", "other"].map((name) => join(nameableFolder(), name));
  for (const folder of [notes, other]) mkdirSync(folder);
  writeFileSync(join(notes, "plan.md"), "Ship on Friday");
  writeFileSync(join(other, "diary.md"), "Dear diary");

  const workspace = await startWorkspace({ roles: { speaker: () => ({ text: `Also see ${other}` }) } });
  const topic = await (await openRoom(workspace, { mode: "DIRECTED" })).ask(`Look in ${notes}.`);
  await topic.settled();

  workspace.model.roles.speaker = reporting(
    call("list_files", { path: notes }),
    call("search_files", { path: notes, pattern: "Ship" }),
    call("read_file", { path: join(notes, "plan.md") }),
    call("list_files", { path: other }),
    call("read_file", { path: join(other, "diary.md") }),
  );
  await topic.reply("Well?");
  const outputs = nodes((await topic.settled()).turns[1].run.activities).flatMap(({ output }) => output ?? []);

  const refusal = expect.stringContaining("leads outside");
  expect(outputs).toEqual(["plan.md", "plan.md:1:Ship on Friday", "1\tShip on Friday", refusal, refusal]);
});

test.for(["(PATH:3)", "`PATH:3:14`", "PATH:3-9.", "看 PATH，好吗", "好，PATH？", "（PATH）", "「PATH」"])(
  "%s names that file and nothing else",
  async (words) => {
    const path = join(realpathSync(nameableFolder()), "笔记.md");
    writeFileSync(path, "");

    expect(await namedPlaces({ userWords: () => words.replace("PATH", path), dataFolder: scratchFolder() })).toEqual([
      path,
    ]);
  },
);

test("ACP and one-shot members read the code and invite others, and can write none of it", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const room = await openRoom(workspace, { roomId: project.roomId });

  const noted = await scriptAgent(workspace, "Developer", [
    [
      ["write", "sum.js", "ruined"],
      ["ask", "rm -rf ."],
      ["tool", "read_file", { path: "sum.js" }],
      ["tool", "send_message", { body: "It subtracts." }],
    ],
  ]);
  await configure(workspace, "Coordinator", { engine: "ONE_SHOT" });
  const invitation = { tool: "send_message", arguments: { body: "Have a look.", invite: [room.ids.Developer] } };
  workspace.model.roles.speaker = () => ({ text: JSON.stringify(invitation) });

  const { said } = await (await room.ask("Is sum.js right?")).settled();

  expect(said).toEqual(["Is sum.js right?", "Coordinator: Have a look.", "Developer: It subtracts."]);
  expect(draftsOf(workspace)).toMatchObject([{ tools: [], prompt: expect.stringContaining(BROKEN_SUM.trim()) }]);
  expect(noted("permission")).toEqual(["no"]);
  expect(noted("result")[0]).toContain(BROKEN_SUM.trim());
  expect(existsSync(noted("start")[0].folder)).toBe(false);
  expect(project.repository.git("status", "--porcelain")).toBe("");
});
