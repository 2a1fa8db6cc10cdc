import { folded, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";

export interface ProjectFilter {
  query?: string | null;
  archived?: boolean | null;
}

/** The projects whose name, address or description holds the text. SQLite would ignore case in ASCII only. */
export function searchProjects(reader: Reader, { query, archived }: ProjectFilter): Project[] {
  const wanted = query?.trim() ? folded(requireText("query", query.trim(), limits.maxSearchChars)) : "";

  return Projects.where(reader, undefined).filter(
    ({ name, address, description, archivedAt }) =>
      (archived == null || archived === (archivedAt !== null)) &&
      [name, address, description].some((text) => folded(text).includes(wanted)),
  );
}
