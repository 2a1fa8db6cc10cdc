import { and, count, eq, max } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { requireCitable } from "../rooms/messages.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import {
  type Agreement,
  Agreements,
  type AgreementVersion,
  AgreementVersions,
  agreements,
} from "../tables/agreements.ts";
import { Messages } from "../tables/messages.ts";
import { Rooms } from "../tables/rooms.ts";
import { latestVersion } from "./queries.ts";

export interface PinAgreementInput {
  roomId: number;
  /** The message's text, unless given. */
  body?: string | null;
  messageId?: number | null;
}

export function pinAgreement(tx: Transaction, input: PinAgreementInput): Agreement {
  const room = Rooms.get(tx, input.roomId);
  const source = input.messageId == null ? null : Messages.get(tx, input.messageId);
  if (source && source.roomId !== room.id)
    throw new InvalidInputError("messageId", `That message is not in ${room.name}.`);
  if (source) requireCitable("messageId", source);

  const body = requireAgreementText(input.body ?? source?.body ?? "");
  requireVacancy(tx, room.id);

  const highest = tx.db.select({ number: max(agreements.number) }).from(agreements);
  const number = (highest.where(eq(agreements.roomId, room.id)).get()?.number ?? 0) + 1;
  const agreement = Agreements.create(tx, { roomId: room.id, number, sourceMessageId: source?.id }, "agreement.pinned");

  return addVersion(tx, agreement, "PINNED", body);
}

export function editAgreement(tx: Transaction, input: RevisedInput & { body: string }): Agreement {
  const agreement = Agreements.getRevised(tx, input);
  const body = requireAgreementText(input.body);
  if (!agreement.enabled) throw new InvalidStateError(`Agreement ${agreement.number} is disabled. Restore it first.`);
  if (body === latestVersion(tx, agreement.id).body) return agreement;

  return addVersion(tx, Agreements.revise(tx, agreement.id, {}, "agreement.edited"), "EDITED", body);
}

export function disableAgreement(tx: Transaction, input: RevisedInput): Agreement {
  const { id, number, enabled } = Agreements.getRevised(tx, input);
  if (!enabled) throw new InvalidStateError(`Agreement ${number} is disabled already.`);

  const { body } = latestVersion(tx, id);

  return addVersion(tx, Agreements.revise(tx, id, { enabled: false }, "agreement.disabled"), "DISABLED", body);
}

/** Puts a disabled agreement, or the text of an earlier version, back in force as a new version. */
export function restoreAgreement(tx: Transaction, input: RevisedInput & { versionId?: number | null }): Agreement {
  const { id, roomId, number, enabled } = Agreements.getRevised(tx, input);
  const latest = latestVersion(tx, id);
  const { agreementId, body } = input.versionId == null ? latest : AgreementVersions.get(tx, input.versionId);

  if (agreementId !== id) throw new InvalidInputError("versionId", `That is not a version of agreement ${number}.`);
  if (enabled && body === latest.body) throw new InvalidStateError(`Agreement ${number} is in force with that text.`);
  if (!enabled) requireVacancy(tx, roomId);

  return addVersion(tx, Agreements.revise(tx, id, { enabled: true }, "agreement.restored"), "RESTORED", body);
}

/** Pasted text may bring a byte order mark and CRLF, neither of which makes it another rule. */
export function requireAgreementText(text: string): string {
  return requireText("body", text.replaceAll("\r\n", "\n").trim(), limits.maxAgreementChars);
}

function addVersion(
  tx: Transaction,
  agreement: Agreement,
  change: AgreementVersion["change"],
  body: string,
): Agreement {
  const { id: agreementId, revision: number, roomId } = agreement;
  AgreementVersions.create(tx, { agreementId, number, change, body }, { kind: "agreementVersion.created", roomId });

  return agreement;
}

function requireVacancy({ db }: Reader, roomId: number): void {
  const inForce = and(eq(agreements.roomId, roomId), eq(agreements.enabled, true));
  if ((db.select({ total: count() }).from(agreements).where(inForce).get()?.total ?? 0) < limits.maxAgreements) return;

  throw new InvalidStateError(
    `This room has ${limits.maxAgreements} agreements in force, which is the limit. Disable or merge some first.`,
  );
}
