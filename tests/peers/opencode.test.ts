import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { answer, callsOf, configure } from "../engines/fixtures.ts";
import { isRunning } from "../support/processes.ts";
import { BROKEN_SUM, call, FIXED_SUM, inTurn } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { offlineOpencode, opencode } from "./opencode.ts";

/** The command for an opencode that asks before it acts. */
function offlineCommand(baseUrl: string): string {
  const settings = Object.entries(offlineOpencode(baseUrl, "ask")).map(([name, value]) => `${name}="${value}"`);

  return `${settings.join(" ")} "${opencode.path}" acp`;
}

async function taskForOpencode(developer) {
  const model = await startScriptedModel((request) => {
    if (request.tools.length === 0) return { text: "A title" };
    if (!request.tools.includes("wardroom_submit_review")) return developer(request);

    return request.step === 0
      ? call("wardroom_submit_review", { verdict: "approve", summary: "It adds." })
      : { text: "Reviewed." };
  });
  onTestFinished(() => model.close());

  const acpCommand = offlineCommand(model.baseUrl);
  const workspace = await startWorkspace({ connected: false, child: true });
  for (const name of ["Developer", "Reviewer"]) await configure(workspace, name, { engine: "ACP", acpCommand });

  const project = await workspace.addProject();

  return { workspace, project, task: await project.startTask() };
}

opencode.test("opencode develops with permission, reviews over MCP, and its work is merged", async () => {
  const { workspace, project, task } = await taskForOpencode(
    inTurn(
      call("read", { filePath: "sum.js" }),
      call("edit", { filePath: "sum.js", oldString: "a - b", newString: "a + b" }),
      call("bash", { command: "node test.js", description: "Run the test" }),
    ),
  );

  const waiting = await task.settled();
  expect(waiting).toMatchObject({ state: "NEEDS_APPROVAL", reason: "The agent waits for your permission." });
  expect(readFileSync(join(waiting.worktreePath, "sum.js"), "utf8")).toBe(BROKEN_SUM);

  await answer(workspace, task, "sum.js", { approve: true });
  await answer(workspace, task, "node test.js", { approve: true });
  const view = await task.settled();

  expect(view).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { review: { verdict: "APPROVE" } } });
  expect(view.activities.filter(({ kind }) => kind === "TOOL")).toMatchObject([
    { toolName: "read_file", text: "sum.js", status: "SUCCEEDED" },
    { toolName: "edit_file", text: "sum.js", status: "SUCCEEDED" },
    { toolName: "run_command", text: "node test.js", output: "sum is right" },
    { toolName: "submit_review", status: "SUCCEEDED" },
  ]);
  expect((await callsOf(workspace, task)).map(({ outcome }) => outcome)).toEqual(["COMPLETE", "COMPLETE"]);

  expect((await task.merge()).state).toBe("MERGED");
  expect(project.repository.read("sum.js")).toBe(FIXED_SUM);
});

opencode.test("opencode goes on after a denial, and cancel ends the command that it is running", async () => {
  const { workspace, task } = await taskForOpencode(({ prompt }) =>
    call("bash", {
      command: prompt.includes("Wait instead.") ? "echo $$ > pid.new; mv pid.new pid; exec sleep 600" : "touch denied",
      description: "Work",
    }),
  );

  await answer(workspace, task, "touch denied", { approve: false, answer: "Wait instead." });
  await answer(workspace, task, "sleep 600", { approve: true });

  const { worktreePath } = await task.view();
  await expect.poll(() => existsSync(join(worktreePath, "pid"))).toBe(true);
  const pid = readFileSync(join(worktreePath, "pid"), "utf8").trim();
  expect(isRunning(pid)).toBe(true);

  await workspace.mutate("cancelTask", { id: task.id });

  expect((await task.settled()).state).toBe("CANCELLED");
  expect([isRunning(pid), existsSync(join(worktreePath, "denied"))]).toEqual([false, false]);
});
