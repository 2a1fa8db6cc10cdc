import type { Cache } from "@urql/exchange-graphcache";

/**
 * Fields that the server works out from other nodes, so that no event carries them. They are dropped from the cache,
 * and only a screen that shows one asks again. Never name a paged list or a message's part: a screen asks again for
 * one page, and would lose the rest.
 */
export interface Outdated {
  /** Kinds of event, or their beginnings, such as "member.". */
  on: string[];
  /** Paths from Query, such as "issue.actions", whatever arguments they were asked with. */
  fields: string[];
}

export function dropOutdated(cache: Cache, kind: string, { on, fields }: Outdated): void {
  if (!on.some((start) => kind.startsWith(start))) return;

  for (const path of fields) drop(cache, "Query", path.split("."));
}

function drop(cache: Cache, owner: string, [name, ...rest]: string[]): void {
  for (const { fieldKey } of cache.inspectFields(owner).filter(({ fieldName }) => fieldName === name)) {
    const child = cache.resolve(owner, fieldKey) as string | null;

    if (rest.length === 0) cache.invalidate(owner, fieldKey);
    else if (child) drop(cache, child, rest);
  }
}
