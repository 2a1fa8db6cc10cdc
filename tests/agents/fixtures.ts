import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { nativeEngine } from "../../server/agents/native/native-engine.ts";
import { defineTool } from "../../server/agents/tools/define-tool.ts";
import { readingTools, writingTools } from "../../server/agents/tools/file-tools.ts";
import { scratchFolder } from "../support/repository.ts";

/** A model that follows a script, or gives a list of replies one after another. */
export async function scriptedEndpoint(script, options = {}) {
  const replies = Array.isArray(script) ? [...script] : [];
  const model = await startScriptedModel(Array.isArray(script) ? () => replies.shift() : script, options);
  const endpoint = { kind: "OPENAI_COMPATIBLE", name: "Local", baseUrl: model.baseUrl, apiKey: null, keySource: null };

  onTestFinished(() => model.close());

  return { model, endpoint };
}

/** A conversation with a `note` tool, whose history passes through JSON as a saved one does. */
export async function conversation(script, extraTools = [], traits = {}) {
  const { model, endpoint } = await scriptedEndpoint(script);
  const engine = nativeEngine(endpoint, "scripted", { contextTokens: null, acceptsImages: false, ...traits });
  const batches = [];
  const notes = [];
  const events = (type) => batches.flat().filter((event) => event.type === type);

  const note = defineTool({
    name: "note",
    description: "Takes a note.",
    input: z.object({ text: z.string() }),
    subject: ({ text }) => text,
    run({ text }) {
      notes.push(text);

      return { output: `noted ${text}` };
    },
  });

  return {
    requests: model.requests,
    batches,
    notes,
    events,
    texts: (type) => events(type).map((event) => event.text),
    say: (prompt, overrides = {}) =>
      engine({
        instructions: "Be brief.",
        history: JSON.parse(JSON.stringify(events("transcript").map((event) => event.message))),
        prompt,
        folder: null,
        tools: [note, ...extraTools],
        signal: new AbortController().signal,
        emit: (...batch) => void batches.push(batch),
        ...overrides,
      }),
  };
}

export const noteCall = (text) => ({ name: "note", input: { text } });
export const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });

export function fragment(index, id, name, args) {
  return chunk({ tool_calls: [{ index, id, function: { name, arguments: args } }] });
}

/** A folder of files with the file tools on it, inside a parent that they must not reach. */
export function project(files = {}) {
  const outside = scratchFolder();
  const folder = join(outside, "project");
  const tools = [...readingTools(folder), ...writingTools(folder)];

  mkdirSync(folder);

  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  return {
    outside,
    folder,
    read: (path) => readFileSync(join(folder, path), "utf8"),
    call: (name, input) =>
      tools.find((tool) => tool.name === name).run(input, { id: "call", signal: new AbortController().signal }),
  };
}
