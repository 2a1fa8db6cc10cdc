import { onTestFinished } from "vitest";
import { heldCommand } from "../../support/processes.ts";
import { serveInProcess } from "../../support/servers.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";

/** A check that outlives its server. */
export async function recovery() {
  const held = heldCommand();
  const workspace = await startWorkspace({ child: true });
  await (await workspace.addProject(undefined, { checkCommands: [held.command] })).startTask();
  await held.started();
  await workspace.server().stop("SIGKILL");

  const server = await serveInProcess(workspace.data, { env: workspace.model.env });
  onTestFinished(server.stop);
  const scene = await openScene(server);
  const { check, newest } = scene;

  await check("reattachRun", { id: newest("Run") });
  await check("cancelRun", { id: newest("Run") });

  return scene;
}
