import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { ExpectedError } from "../errors.ts";
import type { Folders } from "../folders.ts";
import { writePrivateFile } from "../private-file.ts";

/** How the workspace's own user reaches its running server. */
export interface Address {
  url: string;
  token: string;
  pid: number;
}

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

export function publishAddress(folders: Folders, address: Address): void {
  writePrivateFile(folders.address, JSON.stringify(address));
}

export function withdrawAddress(folders: Folders): void {
  rmSync(folders.address, { force: true });
}

/** Null when no server has published one. After a crash it may name a server that is gone. */
export function readAddress(folders: Folders): Address | null {
  try {
    return JSON.parse(readFileSync(folders.address, "utf8")) as Address;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}
