import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { RepositoryError } from "../../git-engine/errors.ts";
import { nameDiskFault } from "../disk-faults.ts";
import { ExpectedError, ModelError, messageOf, StorageError } from "../errors.ts";
import { type Failure, StepError } from "./steps.ts";

export const interruption: Failure = {
  code: "INTERRUPTED",
  message: "The server stopped during this step. Nothing of it is still running, and its work is kept. Retry to go on.",
};

/** Says what an error means to the user. One that was not expected is logged in full. */
export function failureOf(thrown: unknown, log: Logger): Failure {
  const error = nameDiskFault(thrown);

  if (error instanceof StepError || error instanceof RepositoryError)
    return { code: error.code, message: error.message };
  if (error instanceof StorageError) return { code: "STORAGE", message: error.message };
  if (error instanceof ModelError) return { code: "MODEL_FAILED", message: error.message };
  if (error instanceof ExpectedError) return { code: "STOPPED", message: error.message };

  const errorId = randomUUID();
  log.error({ err: error, errorId }, "A step failed unexpectedly");

  return { code: "INTERNAL", message: `Unexpected error: ${messageOf(error)} (${errorId} in the server's log).` };
}
