import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { developerRequests, noticesOf } from "../support/developer.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { nameableFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const ASK = call("ask_user", { question: "Round the sum?", choices: ["No", "To whole numbers"] });

async function unsent(workspace, { id }) {
  const { task } = await workspace.query(
    "query ($id: ID!) { task(id: $id) { unsentSteering { edges { node { body } } } } }",
    { id },
  );

  return nodes(task.unsentSteering).map(({ body }) => body);
}

test("a question and steering both outlast a crash, and reach the developer at its next step", async () => {
  const notes = join(nameableFolder(), "notes.md");
  writeFileSync(notes, "Add them.");
  const afterSteering = inTurn(call("read_file", { path: notes }), write("sum.js", FIXED_SUM));
  const workspace = await startWorkspace({
    child: true,
    roles: { developer: (request) => (request.prompt.includes("<steering>") ? afterSteering(request) : ASK) },
  });

  const { task, view } = await workspace.settledTask();
  expect(view).toMatchObject({ state: "NEEDS_ANSWER", gates: [{ subject: "Round the sum?" }] });

  await workspace.mutate("steerTask", { id: task.id, body: `Follow ${notes}.` });
  await workspace.server().stop("SIGKILL");
  await workspace.start();
  expect(await unsent(workspace, task)).toEqual([`Follow ${notes}.`]);

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true, choice: "2", answer: "Half up." });
  const done = await task.settled();
  const [, steered, afterReading] = developerRequests(workspace);

  expect(done.state).toBe("AWAITING_ACCEPTANCE");
  expect(steered.body.messages.slice(-2)).toMatchObject([
    { role: "tool", content: "The user chose: To whole numbers\nThe user wrote: Half up." },
    { role: "user", content: expect.stringContaining(`Follow ${notes}.`) },
  ]);
  expect(afterReading.results).toEqual(["1\tAdd them."]);
  expect(noticesOf(done)).toEqual([`You said: Follow ${notes}.`]);
  expect(workspace.model.requests.at(-1).prompt).toContain(`Added during the work: Follow ${notes}.`);
  expect(await unsent(workspace, task)).toEqual([]);
  expect(await workspace.attempt("steerTask", { id: task.id, body: "Too late." })).toMatchObject({
    message: expect.stringContaining("not at work"),
  });
});

test("words that come during the last reply keep the turn going", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  workspace.model.roles.developer = async ({ prompt, step }) => {
    if (prompt.includes("Say why.")) return { text: "Fix sum, which subtracted" };
    if (step === 0) return write("sum.js", FIXED_SUM);

    await workspace.mutate("steerTask", { id: (await started).id, body: "Say why." });
    return { text: "Fix sum" };
  };
  const started = project.startTask();

  expect(await (await started).settled()).toMatchObject({
    state: "AWAITING_ACCEPTANCE",
    summary: "Fix sum, which subtracted",
  });
});

test("words that a stopped turn never got stay in sight, and go with the retry", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => ASK } });
  const { task } = await workspace.settledTask();

  await workspace.mutate("steerTask", { id: task.id, body: "Do not round." });
  await workspace.mutate("cancelTask", { id: task.id });
  expect((await task.settled()).state).toBe("CANCELLED");
  expect(await unsent(workspace, task)).toEqual(["Do not round."]);

  await workspace.mutate("retryTask", { id: task.id });
  const { gates } = await task.settled();
  expect(developerRequests(workspace).at(-1).prompt).toContain("Added during the work: Do not round.");
  expect(await unsent(workspace, task)).toEqual([]);

  workspace.model.roles.developer = () => ({ text: "Nothing to do." });
  await workspace.mutate("answerGate", { id: gates[0].id, approve: false });
  await task.settled();
  expect(developerRequests(workspace).at(-1).results).toEqual([expect.stringContaining("left it to you")]);
});
