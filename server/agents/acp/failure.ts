import { stripVTControlCharacters } from "node:util";
import { RequestError } from "@agentclientprotocol/sdk";
import { ExpectedError, messageOf } from "../../errors.ts";
import { paragraphs } from "../quoting.ts";
import type { Program } from "../runner/runner.ts";

const AUTHENTICATION_REQUIRED = RequestError.authRequired().code;
const COMMAND_NOT_FOUND = 127;

/** Says why the conversation with a program broke off, once that program has ended. */
export async function agentFailure(command: string, program: Program, error: unknown): Promise<ExpectedError> {
  const errorOutput = stripVTControlCharacters(program.errorOutput()).replaceAll("\0", "").toWellFormed().trim();
  const cause = causeOf(`\`${command}\``, error, await program.exited);

  return new ExpectedError(paragraphs(cause, errorOutput && `Its error output ends with:\n${errorOutput}`));
}

function causeOf(agent: string, error: unknown, exitCode: number | null): string {
  if (error instanceof ExpectedError) return error.message;

  if (error instanceof RequestError) {
    const data = error.data ? ` ${JSON.stringify(error.data)}` : "";

    return error.code === AUTHENTICATION_REQUIRED
      ? `${agent} needs you to sign in (${error.message}). Do that with its own program in a terminal, then try again.`
      : `${agent} answered with an error: ${error.message}${data}`;
  }

  if (exitCode === COMMAND_NOT_FOUND) {
    return `${agent} was not found. Install it where the server's PATH leads, or correct the agent's command.`;
  }

  const ending = exitCode === null ? `broke off (${messageOf(error)})` : `exited with code ${exitCode}`;

  return `${agent} ${ending} before it had finished. Check that it runs in a terminal and speaks ACP.`;
}
