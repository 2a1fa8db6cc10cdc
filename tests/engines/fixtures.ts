import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { said } from "../requests/scenes.ts";
import { agentNamed } from "../support/agents.ts";
import { nodes } from "../support/client.ts";
import { FIXED_SUM } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

export async function configure(workspace, name: string, settings: object) {
  await workspace.mutate("updateAgent", { id: (await agentNamed(workspace, name)).id, ...settings });
}

/** Makes a preset a real process that follows `prompts`, a list of actions for each. Returns what it noted, by kind. */
export async function scriptAgent(workspace, name: string, prompts, options = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "script.json"), JSON.stringify({ prompts, ...options }));
  writeFileSync(join(folder, "log.jsonl"), "");

  const acpCommand = `"${process.execPath}" "${join(import.meta.dirname, "scripted-agent.mjs")}" "${folder}"`;
  await configure(workspace, name, { engine: "ACP", acpCommand });

  return (kind: string) =>
    readFileSync(join(folder, "log.jsonl"), "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .flatMap((entry) => (entry.kind === kind ? [entry.value] : []));
}

export async function callsOf(workspace, task) {
  const data = await workspace.query(
    `query ($id: ID!) { task(id: $id) { runs { edges { node {
      calls { edges { node { outcome problem inputTokens cachedTokens outputTokens rawResponse } } }
    } } } } }`,
    { id: task.id },
  );

  return nodes(data.task.runs).flatMap((run) => nodes(run.calls));
}

export async function messagesOf(workspace, roomId: string): Promise<string[]> {
  return (await said(workspace, roomId)).map(({ body }) => body);
}

/** Waits for the task to ask about this, and answers. */
export async function answer(workspace, task, subject: string, input: object) {
  const find = async () => (await task.view()).gates.find((gate) => gate.subject.includes(subject));
  await expect.poll(find).toBeDefined();

  await workspace.mutate("answerGate", { id: (await find()).id, ...input });
}

export const CHANGE = {
  files: [{ path: "sum.js", content: FIXED_SUM }],
  explanation: "Add in sum\n\nIt subtracted.",
  general: "Totals are right again.",
};

export const answering = (value: object) => () => ({ text: JSON.stringify(value) });

/** A workspace whose three presets are one-shot agents. Their `replies` can be replaced. */
export async function oneShotWorkspace() {
  const replies = { developer: answering(CHANGE), reviewer: answering({ verdict: "approve", summary: "It adds." }) };

  // With no tools in its requests, the scripted team takes every role for the coordinator.
  function coordinator(request) {
    if (!request.body.response_format) return { text: "Hello to you." };

    return (request.system.startsWith("You review") ? replies.reviewer : replies.developer)(request);
  }

  const workspace = await startWorkspace({ roles: { coordinator } });
  for (const name of ["Coordinator", "Developer", "Reviewer"]) await configure(workspace, name, { engine: "ONE_SHOT" });
  const { rooms } = await workspace.query("{ rooms { edges { node { id } } } }");

  return { workspace, replies, general: nodes(rooms)[0].id };
}
