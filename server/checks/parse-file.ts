import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { limits } from "../limits.ts";
import { type ParseProblem, parseProblems } from "./parse.ts";

/** Up to here a parse is over sooner than a thread could start. */
const MAX_INLINE_CHARS = 256 * 1024;

/** What is wrong with a file, without holding up the server. Null if even a thread of its own cannot parse it. */
export async function parseFile(path: string, text: string, signal: AbortSignal): Promise<ParseProblem[] | null> {
  const problems = text.length <= MAX_INLINE_CHARS ? parseProblems(path, text) : null;

  return problems ?? parseInThread(path, text, signal);
}

async function parseInThread(path: string, text: string, signal: AbortSignal): Promise<ParseProblem[] | null> {
  const worker = new Worker(createRequire(import.meta.url).resolve("#parse-worker"), {
    workerData: { path, text },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: limits.maxParserHeapMb, stackSizeMb: limits.maxParserStackMb },
  });

  try {
    const [problems] = await once(worker, "message", { signal });
    return problems;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return null;
    throw error;
  } finally {
    await worker.terminate();
  }
}
