import { eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects, projects } from "../tables/projects.ts";

/** An address as typed, without the spaces around it. It names folders, so nothing else may pass. */
export function parseAddress(typed: string): string {
  const address = typed.trim();
  if (/^[a-z0-9-]{2,48}$/.test(address)) return address;

  throw new InvalidInputError(
    "address",
    "An address is 2 to 48 lowercase letters, digits and hyphens, such as “my-app”.",
  );
}

export function requireFreeAddress(reader: Reader, address: string): void {
  const holder = Projects.last(reader, eq(projects.address, address));
  if (holder) throw new InvalidInputError("address", `“${address}” is the address of ${holder.name}. Choose another.`);
}

/** An address made from a name, with a number if that is taken. */
export function freeAddress(reader: Reader, name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const stem = words.join("-").slice(0, 40).replace(/-$/, "");
  const base = stem.length < 2 ? "project" : stem;

  for (let count = 1; ; count += 1) {
    const address = count === 1 ? base : `${base}-${count}`;
    if (!Projects.last(reader, eq(projects.address, address))) return address;
  }
}
