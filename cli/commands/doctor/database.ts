import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { sql } from "drizzle-orm";
import { messageOf } from "../../../server/errors.ts";
import { databaseIn } from "../../../server/folders.ts";
import { openSnapshot } from "../../../server/store/connection.ts";
import { type Diagnosis, failed, ok } from "./diagnosis.ts";

const ACCESS_FIX = "Give yourself the right to write there, or choose another folder with --data.";
const DAMAGE_FIX = "Keep a copy of the folder, then open a backup in a new one with `wardroom restore`.";

/** Reads every page. It makes nothing and changes nothing. */
export function checkDatabase(data: string): Diagnosis {
  const path = databaseIn(resolve(data));
  const exists = existsSync(path);

  try {
    // The slash makes a file that is in the folder's way fail too.
    for (const needed of exists ? [path, data] : [`${nearestExisting(path)}/`]) accessSync(needed, constants.W_OK);
  } catch (error) {
    return failed("database", `${path} cannot be written: ${messageOf(error)}`, ACCESS_FIX);
  }
  if (!exists) return ok("database", `There is none yet. The first start makes ${path}.`);

  const damage = damageIn(path);
  return damage === null ? ok("database", path) : failed("database", `${path} is damaged: ${damage}`, DAMAGE_FIX);
}

function damageIn(path: string): string | null {
  try {
    const { db, close } = openSnapshot(path);

    try {
      const verdict = String(db.values(sql`pragma quick_check(1)`)[0]?.[0]);
      return verdict === "ok" ? null : verdict;
    } finally {
      close();
    }
  } catch (error) {
    return messageOf(error);
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
