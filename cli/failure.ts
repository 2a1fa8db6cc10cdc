import { CommanderError } from "commander";
import { RepositoryError } from "../git-engine/errors.ts";
import { ExpectedError } from "../server/errors.ts";

/** Why a command can end early, and its exit code then. Both are a promise to scripts. */
export const exitCodes = {
  refused: 1,
  failed: 1,
  usage: 2,
  not_found: 2,
  no_server: 2,
  set_up: 2,
  interrupted: 130,
} as const;

export type FailureCode = keyof typeof exitCodes;

export class Failure extends ExpectedError {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

/** The server said no, for a reason that it could name. */
export class Refusal extends Failure {
  constructor(message: string) {
    super("refused", message);
  }
}

export function codeOf(error: unknown): FailureCode {
  if (error instanceof Failure) return error.code;
  if (error instanceof CommanderError) return "usage";

  return error instanceof ExpectedError || error instanceof RepositoryError ? "set_up" : "failed";
}
