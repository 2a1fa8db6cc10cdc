import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shownCommand } from "../../server/agents/acp/shown-command.ts";
import { agentNamed } from "../support/agents.ts";
import { startWorkspace } from "../support/workspace.ts";
import { configure } from "./fixtures.ts";

test.each([
  ["gemini --acp --model=pro", "gemini --acp --model=pro"],
  [`env A="x \\" y" B='x y' C=x\\ y agent`, "env A=… B=… C=… agent"],
  ["export KEY=secret; agent", "export KEY=…; agent"],
  ['sh -c "KEY=secret agent"', 'sh -c "KEY=… agent"'],
])("the command %s is shown as %s", (command, shown) => {
  expect(shownCommand(command)).toBe(shown);
});

test("a value that an ACP agent's command sets is in neither its model's name nor its failure", async () => {
  const workspace = await startWorkspace();
  await configure(workspace, "Developer", { engine: "ACP", acpCommand: "AUTH=sk-secret wardroom-no-such-agent" });
  const { view } = await workspace.settledTask();
  const { task } = await workspace.query(
    "query ($id: ID!) { task(id: $id) { configuration { developer { modelName } } } }",
    { id: view.id },
  );

  expect(task.configuration.developer.modelName).toBe("AUTH=… wardroom-no-such-agent");
  expect(view.reason).toContain("`AUTH=… wardroom-no-such-agent` was not found");
  expect(JSON.stringify(view)).not.toContain("sk-secret");
});

test("an ACP agent's variables reach its process and its copy, and never the API, the database or a failure", async () => {
  const workspace = await startWorkspace();
  const { id } = await agentNamed(workspace, "Developer");
  const update = (input) => workspace.attempt("updateAgent", { id, ...input }, "... on Agent { environmentNames }");
  const environment = [{ name: "AGENT_KEY", value: "sk-very-secret" }];

  for (const acpCommand of ["API_KEY=sk-very-secret agent", "export GH_TOKEN='x'; agent"])
    expect(await update({ acpCommand })).toMatchObject({ field: "acpCommand" });
  expect((await update({ acpCommand: 'MAX_TOKENS=9 API_KEY="$(pass key)" agent' })).__typename).toBe("Agent");
  expect(await update({ environment: [{ name: "sk-very-secret", value: "" }] })).toMatchObject({
    field: "environment",
  });

  await update({ environment });
  const acpCommand = 'echo "bad key $AGENT_KEY" >&2; exit 3';
  expect(await update({ engine: "ACP", acpCommand })).toMatchObject({ environmentNames: ["AGENT_KEY"] });
  const { view } = await workspace.settledTask();
  expect(view.reason).toContain("bad key [secret]");

  const { folders } = workspace.server().services;
  const copiesIn = (path) => readFileSync(path, "latin1").split("sk-very-secret").length - 1;
  await workspace.mutate("copyAgent", { id });
  expect([folders.keys, folders.database, `${folders.database}-wal`].map(copiesIn)).toEqual([2, 0, 0]);

  expect(await update({ environment: [] })).toMatchObject({ environmentNames: [] });
  expect(copiesIn(folders.keys)).toBe(1);
});
