import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Runs } from "../../server/tables/runs.ts";
import { setVariables } from "../support/environment.ts";
import { isRunning } from "../support/processes.ts";
import { FIXED_SUM, finding } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { answer, callsOf, configure, messagesOf, scriptAgent } from "./fixtures.ts";

const APPROVAL = { verdict: "approve", summary: "It adds." };
const FIX = [
  ["write", "sum.js", FIXED_SUM],
  ["say", "Add in sum"],
];

test("agents develop and review a task, with permissions as gates and the review over MCP", async () => {
  setVariables({ WARDROOM_API_KEY: "a-provider-key" });

  const workspace = await startWorkspace({ connected: false });
  const developer = await scriptAgent(workspace, "Developer", [
    [
      ["think", "It subtracts."],
      ["say", "Let me "],
      ["say", "look."],
      ["ask", "npm test"],
      ["ask", "git push"],
    ],
    FIX,
  ]);
  const reviewer = await scriptAgent(workspace, "Reviewer", [
    [
      ["listTools"],
      ["write", "scribble.txt", "x"],
      ["tool", "submit_review", { ...APPROVAL, verdict: "request_changes", findings: [finding({ line: 9 })] }],
      ["tool", "submit_review", APPROVAL],
    ],
  ]);
  const project = await workspace.addProject();
  const task = await project.startTask();

  expect((await task.settled()).state).toBe("NEEDS_APPROVAL");
  await answer(workspace, task, "npm test", { approve: true });
  await answer(workspace, task, "git push", { approve: false, answer: "Never push." });
  const view = await task.settled();

  expect(view).toMatchObject({ state: "AWAITING_ACCEPTANCE", summary: "Add in sum" });
  expect(developer("permission")).toEqual(["yes", "no"]);
  expect(developer("prompt")).toEqual([expect.stringContaining("Fix sum"), expect.stringContaining("Never push.")]);
  expect(view.activities.slice(0, 4)).toMatchObject([
    { kind: "REASONING", text: "It subtracts." },
    { kind: "MESSAGE", text: "Let me look." },
    { toolName: "edit_file", text: "sum.js", status: "SUCCEEDED" },
    { kind: "MESSAGE", text: "Add in sum" },
  ]);
  expect(await callsOf(workspace, task)).toMatchObject(
    Array(3).fill({ outcome: "COMPLETE", inputTokens: 100, cachedTokens: 30, outputTokens: 5 }),
  );

  const [start] = reviewer("start");
  expect([reviewer("tools"), reviewer("withoutSecret")]).toEqual([[["submit_review"]], [401]]);
  expect(reviewer("result")).toEqual([expect.stringContaining("line 9 does not exist"), "The review was recorded."]);
  expect(JSON.stringify(start)).not.toMatch(new RegExp(`a-provider-key|${workspace.server().token}`));
  expect([existsSync(start.folder), isRunning(start.pid)]).toEqual([false, false]);

  expect((await task.merge()).state).toBe("MERGED");
  expect(project.repository.git("show", "--name-only", "--format=%s")).toBe("Add in sum\n\nsum.js");
});

test("allowed commands need no gate, and an agent without MCP reviews by JSON in its reply", async () => {
  const workspace = await startWorkspace({ connected: false });
  const submit = (input) => [
    ["say", `Done.\n\`\`\`json\n${JSON.stringify({ tool: "submit_review", arguments: input })}\n\`\`\``],
  ];
  const developer = await scriptAgent(workspace, "Developer", [[["ask", "npm test"], ...FIX]]);
  const reviewer = await scriptAgent(workspace, "Reviewer", [submit({ verdict: "fine" }), submit(APPROVAL)], {
    mcp: false,
  });

  const task = await (await workspace.addProject()).startTask({ allowCommands: true });
  const { state, delivery } = await task.settled();

  expect([state, developer("permission")]).toEqual(["AWAITING_ACCEPTANCE", ["yes"]]);
  expect(delivery.review).toMatchObject({ verdict: "APPROVE", rejectedSubmissions: [{}] });
  expect(reviewer("prompt")).toEqual([expect.stringContaining("```json"), expect.stringContaining("not accepted")]);
});

test("cancel ends an agent that ignores it, with what it started, and Retry tells the next one what came before", async () => {
  const workspace = await startWorkspace();
  const developer = await scriptAgent(workspace, "Developer", [[["write", "draft.txt", "kept"], ["hang"]], FIX]);
  const task = await (await workspace.addProject()).startTask();

  await expect.poll(() => developer("child")).toHaveLength(1);
  await workspace.mutate("cancelTask", { id: task.id });
  const { state, worktreePath } = await task.settled();

  expect([state, developer("cancel")]).toEqual(["CANCELLED", [true]]);
  expect([developer("start")[0].pid, ...developer("child")].filter(isRunning)).toEqual([]);
  expect(existsSync(join(worktreePath, "draft.txt"))).toBe(true);

  await workspace.mutate("retryTask", { id: task.id });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(developer("prompt")[1]).toContain("<earlier_conversation>");
});

test("a used-up budget holds a live agent in place, and its time limit leaves out the wait", async () => {
  onTestFinished(() => void vi.useRealTimers());
  const workspace = await startWorkspace();
  await configure(workspace, "Developer", { timeLimitMinutes: 10 });
  await workspace.mutate("updateWorkspace", { taskTokenBudget: 50 });
  const developer = await scriptAgent(workspace, "Developer", [[["ask", "git push"]], FIX]);
  const task = await (await workspace.addProject()).startTask();

  await expect.poll(task.view).toMatchObject({ gates: [{ subject: "git push" }] });
  vi.setSystemTime(Date.now() + 3_600_000);
  await answer(workspace, task, "git push", { approve: false });
  await answer(workspace, task, "budget", { approve: true });

  await expect.poll(async () => (await task.view()).summary).toBe("Add in sum");
  expect(developer("start")).toHaveLength(1);
  expect(Runs.get(workspace.server().services.store, 1).activeMs).toSatisfy((ms) => ms > 0 && ms < 600_000);
});

test("a missing command, a demand to sign in, a crash and an early stop each fail by name", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const outcome = async () => {
    const { state, reason } = await (await project.startTask()).settled();
    return `${state}: ${reason}`;
  };

  await configure(workspace, "Developer", { engine: "ACP", acpCommand: "wardroom-no-such-agent --acp" });
  expect(await outcome()).toMatch(/^FAILED: `wardroom-no-such-agent --acp` was not found/);

  await scriptAgent(workspace, "Developer", [], { signedOut: true });
  expect(await outcome()).toMatch(/^FAILED: .* needs you to sign in/);

  await scriptAgent(workspace, "Developer", [[["crash", "Out of memory"]]]);
  expect(await outcome()).toMatch(/^FAILED: .* exited with code 3.*Out of memory$/s);

  await scriptAgent(workspace, "Developer", [[...FIX, ["stop", "max_tokens"]]]);
  expect(await outcome()).toMatch(/^FAILED: The agent stopped at its model's output limit/);
});

test("agents on PATH are offered, and one discusses in a folder that is then removed", async () => {
  const programs = scratchFolder();
  writeFileSync(join(programs, "gemini"), "", { mode: 0o755 });
  const workspace = await startWorkspace({ connected: false, env: { PATH: programs } });
  expect((await workspace.query("{ acpAgents { name command } }")).acpAgents).toEqual([
    { name: "Gemini CLI", command: "gemini --acp" },
  ]);

  const coordinator = await scriptAgent(workspace, "Coordinator", [
    [
      ["write", "x", "x"],
      ["say", "Hello to you."],
    ],
  ]);
  const room = await workspace.mutate("createRoom", { name: "Talk" });
  await workspace.mutate("sendMessage", { roomId: room.id, body: "Hello", intent: "DISCUSS" });

  await expect.poll(() => messagesOf(workspace, room.id)).toEqual(["Hello", "Hello to you."]);
  expect(existsSync(coordinator("start")[0].folder)).toBe(false);
});

test("a question waits in place, and its answer reaches an agent that had stopped waiting", async () => {
  const workspace = await startWorkspace();
  const signal = join(scratchFolder(), "give-up");
  const developer = await scriptAgent(workspace, "Developer", [
    [
      ["listTools"],
      ["tool", "ask_user", { question: "Which sign?" }],
      ["abandon", "ask_user", { question: "Which name?" }, signal],
    ],
    FIX,
  ]);
  const project = await workspace.addProject();
  await workspace.mutate("pinAgreement", { roomId: project.roomId, body: "Short names." });
  const task = await project.startTask();

  await answer(workspace, task, "Which sign?", { approve: true, answer: "Plus" });
  await expect.poll(async () => (await task.view()).gates).toMatchObject([{ subject: "Which name?" }]);
  writeFileSync(signal, "");
  await expect.poll(() => callsOf(workspace, task)).toHaveLength(1);
  await answer(workspace, task, "Which name?", { approve: true, answer: "Keep sum" });

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(developer("tools")[0].toSorted()).toEqual(["ask_user", "declare_checks", "read_agreements", "star_project"]);
  expect(developer("result")).toEqual([expect.stringContaining("Plus")]);
  expect(developer("prompt")[1]).toContain("Keep sum");
  expect(developer("start")).toHaveLength(1);
});
