import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type AgreementVersion, agreements, agreementVersions } from "../tables/agreements.ts";

/** A version, with the number by which its room knows the agreement. */
export type Original = AgreementVersion & { agreementNumber: number };

const isLatest = eq(agreementVersions.number, agreements.revision);

export function originalsInForce(reader: Reader, roomId: number): Original[] {
  return originals(reader, and(eq(agreements.roomId, roomId), eq(agreements.enabled, true), isLatest));
}

export function originalsById(reader: Reader, versionIds: readonly number[]): Original[] {
  return originals(reader, among(agreementVersions.id, versionIds));
}

export function latestVersions(reader: Reader, agreementIds: readonly number[]): Original[] {
  return originals(reader, and(among(agreements.id, agreementIds), isLatest));
}

export function latestVersion(reader: Reader, agreementId: number): Original {
  const [latest] = latestVersions(reader, [agreementId]);
  if (!latest) throw new Error(`Agreement ${agreementId} has no version.`);

  return latest;
}

function originals({ db }: Reader, condition: SQL | undefined): Original[] {
  return db
    .select({ ...getTableColumns(agreementVersions), agreementNumber: agreements.number })
    .from(agreementVersions)
    .innerJoin(agreements, eq(agreements.id, agreementVersions.agreementId))
    .where(condition)
    .orderBy(agreements.number)
    .all();
}
