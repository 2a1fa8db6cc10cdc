import { expect, test } from "vitest";
import { shownCommand } from "../../server/agents/acp/shown-command.ts";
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

test("a key that an ACP agent's command sets is in neither its model's name nor its failure", async () => {
  const workspace = await startWorkspace();
  await configure(workspace, "Developer", { engine: "ACP", acpCommand: "KEY=sk-secret wardroom-no-such-agent" });
  const { view } = await workspace.settledTask();
  const { task } = await workspace.query(
    "query ($id: ID!) { task(id: $id) { configuration { developer { modelName } } } }",
    { id: view.id },
  );

  expect(task.configuration.developer.modelName).toBe("KEY=… wardroom-no-such-agent");
  expect(view.reason).toContain("`KEY=… wardroom-no-such-agent` was not found");
  expect(JSON.stringify(view)).not.toContain("sk-secret");
});
