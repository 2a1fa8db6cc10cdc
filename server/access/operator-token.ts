import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { ExpectedError } from "../errors.ts";
import type { Folders } from "../folders.ts";
import { writePrivateFile } from "../private-file.ts";

/** The operator's token. A generated one is kept, so that browsers stay signed in across restarts. */
export function operatorToken(folders: Folders, environment: NodeJS.ProcessEnv): string {
  const given = environment.WARDROOM_TOKEN?.trim();
  if (given) return requireSendable(given, "WARDROOM_TOKEN");

  const saved = existsSync(folders.token) ? readFileSync(folders.token, "utf8").trim() : "";
  if (saved) return requireSendable(saved, `The token in ${folders.token}`);

  const token = randomBytes(24).toString("base64url");
  writePrivateFile(folders.token, `${token}\n`);

  return token;
}

function requireSendable(token: string, subject: string): string {
  if (/^[\x20-\x7e]+$/.test(token)) return token;

  throw new ExpectedError(`${subject} must be one line of plain ASCII, since it travels in a header.`);
}
