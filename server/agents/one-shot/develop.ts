import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ExpectedError, ModelError } from "../../errors.ts";
import type { Turn } from "../engine.ts";
import { paragraphs } from "../quoting.ts";
import { parametersOf } from "../tools/define-tool.ts";
import type { Tool, ToolResult } from "../tools/tool.ts";
import { ask, jsonOf } from "./ask.ts";
import { type Change, changeSchema, validateChange } from "./change.ts";
import developerPrompt from "./developer.md?raw";
import type { OneShotHost } from "./host.ts";
import { describeOffers } from "./offers.ts";
import { gatherSources } from "./sources.ts";

const OFFERS_SHARE = 0.1;

/** Asks once for whole files, writes them if all of the answer is valid, and returns its explanation. */
export async function develop(host: OneShotHost, turn: Turn, folder: string, task: string): Promise<string> {
  const writer = turn.tools.find(({ name }) => name === "write_file");
  if (!writer || !turn.tools.some(({ name }) => name === "read_file")) {
    throw new ExpectedError("A one-shot developer reads and writes files. Allow this agent read_file and write_file.");
  }

  const surroundings = await host.surroundings();
  const request = paragraphs(
    await describeOffers(surroundings, task, host.promptChars * OFFERS_SHARE),
    surroundings.background,
    task,
  );
  const { text, shown } = await gatherSources(folder, task, host.promptChars - request.length, turn.signal);

  const answer = await ask(host, turn, {
    instructions: host.instructions(developerPrompt),
    prompt: paragraphs(text, request),
    schema: parametersOf(changeSchema),
  });
  const json = jsonOf(answer);
  const change = "problem" in json ? json : await validateChange(json.value, { ...surroundings, folder, shown });

  answer.record("problem" in change ? change.problem : null);
  if ("problem" in change) {
    throw new ModelError(
      `No file was changed, because the model's reply was refused. ${change.problem} Retry, or narrow the task.`,
    );
  }

  const changedFiles = await write(turn, folder, writer, change);
  const stars = (change.stars ?? []).filter((address) => surroundings.starrable.includes(address));
  if (stars.length < (change.stars?.length ?? 0)) {
    turn.emit({ type: "notice", text: "A star that this agent may not give was left out." });
  }

  host.carryOut({ ...change, stars, changedFiles });

  return change.explanation;
}

/** Says whether anything differs now. */
async function write(turn: Turn, folder: string, writer: Tool, { files, copies }: Change): Promise<boolean> {
  let changed = copies.length > 0;

  function show(name: string, subject: string, result: ToolResult): void {
    const callId = randomUUID();
    turn.emit({ type: "tool-started", callId, name, subject }, { type: "tool-finished", callId, result });
  }

  for (const file of files) {
    const result = await writer.run(file, { id: randomUUID(), signal: turn.signal });
    show(writer.name, file.path, result);
    if (result.failed) throw new ExpectedError(`The model's files were not all written. ${result.output}`);

    changed ||= Boolean(result.edit?.additions || result.edit?.deletions);
  }

  for (const { source, sourcePath, path, bytes } of copies) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { flag: "wx" });
    show("copy_file", path, { output: `Copied ${sourcePath} from ${source.address} at ${source.commit}.` });
  }

  return changed;
}
