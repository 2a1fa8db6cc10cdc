import { NotFoundError } from "../server/errors.ts";
import { spoken } from "../server/input.ts";

/** An entity, as far as ids go. */
export interface Named {
  type: string;
}

export function decodeId(globalId: string): { typename: string; id: string } {
  const parts = partsOf(globalId);
  if (!parts) throw new NotFoundError("This is not an id that Wardroom gave out.");

  return parts;
}

/** The row that an id names, or null if it is not an id of this entity. */
export function findRowId(entity: Named, globalId: string): number | null {
  const parts = partsOf(globalId);

  return parts?.typename === entity.type ? Number(parts.id) : null;
}

export function rowId(entity: Named, globalId: string): number {
  const id = findRowId(entity, globalId);
  if (id === null) throw new NotFoundError(`This is not the id of any ${spoken(entity.type)}.`);

  return id;
}

export function optionalRowId(entity: Named, globalId: string | null | undefined): number | null {
  return globalId == null ? null : rowId(entity, globalId);
}

function partsOf(globalId: string): { typename: string; id: string } | null {
  const [, typename, id] = /^([A-Za-z]+):(\d{1,15})$/.exec(Buffer.from(globalId, "base64url").toString()) ?? [];

  return typename && id ? { typename, id } : null;
}
