import { readFileSync, rmSync } from "node:fs";
import type { Folders } from "../folders.ts";
import { writePrivateFile } from "../private-file.ts";

/** How the workspace's own user reaches its running server. */
export interface Address {
  url: string;
  token: string;
  pid: number;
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
