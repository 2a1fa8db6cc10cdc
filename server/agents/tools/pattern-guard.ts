import { createContext, Script } from "node:vm";
import { limits } from "../../limits.ts";
import { FileRefusal } from "./file-access.ts";

const callWork = new Script("work()");
let context: { work?: () => unknown } | undefined;

/** Runs matching that a model's or a repository's pattern could make endless. Only a script's timeout can stop that. */
export function guardMatching<Result>(what: string, work: () => Result): Result {
  context ??= createContext({});
  context.work = work;

  try {
    return callWork.runInContext(context, { timeout: limits.patternMatchMs });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
      throw new FileRefusal(`${what} takes too long to match. Simplify it: avoid nested or repeated wildcards.`);
    }

    throw error;
  } finally {
    context.work = undefined;
  }
}
