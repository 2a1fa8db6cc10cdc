import { InvalidInputError } from "./errors.ts";
import { limits } from "./limits.ts";

/** Text that must say something, kept exactly as typed. */
export function requireText(field: string, value: string, maxChars: number): string {
  if (value.length > maxChars) {
    throw new InvalidInputError(
      field,
      `The ${spoken(field)} has ${value.length} characters, and the limit is ${maxChars}.`,
    );
  }
  if (value.trim() === "") throw new InvalidInputError(field, `The ${spoken(field)} is empty.`);

  return value;
}

/** Like `requireText`, where blank means none. */
export function optionalText(field: string, value: string | null | undefined, maxChars: number): string | null {
  return value?.trim() ? requireText(field, value, maxChars) : null;
}

/** `noun` names the items in the refusal, as in "There are 21 checks". */
export function requireAtMost(field: string, items: readonly unknown[], max: number, noun: string): void {
  if (items.length > max)
    throw new InvalidInputError(field, `There are ${items.length} ${noun}, and the limit is ${max}.`);
}

/** A one-line name, without the spaces that pasting leaves around it. */
export function requireName(field: string, value: string): string {
  const name = requireText(field, value.trim(), limits.maxNameChars);
  if (/\p{Cc}/u.test(name)) throw new InvalidInputError(field, `The ${spoken(field)} must be one line of plain text.`);

  return name;
}

/** Whether there is such a branch is Git's to say. */
export function parseBranch(field: string, typed: string | null | undefined): string | undefined {
  return typed == null ? undefined : requireText(field, typed, limits.maxPathChars);
}

export function requireWhole(field: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;

  throw new InvalidInputError(field, `The ${spoken(field)} must be a whole number from ${min} to ${max}.`);
}

/** Like `requireWhole`, for a setting that null clears and that stays when it is left out. */
export function optionalWhole(
  field: string,
  value: number | null | undefined,
  min: number,
  max: number,
): number | null | undefined {
  return value == null ? value : requireWhole(field, value, min, max);
}

export interface Flaw {
  path: string[];
  what: string;
}

/** The first text, anywhere in a value, that the database would cut short or UTF-8 cannot carry. */
export function unstorableIn(value: unknown): Flaw | null {
  if (typeof value === "string") {
    if (value.includes("\0")) return { path: [], what: "a NUL character" };

    return value.isWellFormed() ? null : { path: [], what: "a lone surrogate" };
  }

  for (const [key, item] of Object.entries(value ?? {})) {
    const flaw = unstorableIn(item);
    if (flaw) return { ...flaw, path: [key, ...flaw.path] };
  }

  return null;
}

/** Refuses such a text by the name of the field that holds it. */
export function requireStorable(fields: object): void {
  const flaw = unstorableIn(fields);
  if (!flaw) return;

  const [field = "input"] = flaw.path;
  throw new InvalidInputError(field, `There is ${flaw.what} in the ${spoken(field)}. Take it out.`);
}

/** Text as a search compares it. */
export function folded(text: string): string {
  return text.normalize().toLowerCase();
}

/** Turns `setupCommand` into "setup command". */
export function spoken(identifier: string): string {
  return identifier
    .replace(/(?<=.)[A-Z]/g, " $&")
    .toLowerCase()
    .replace(/\b(mcp|acp|api|url)\b/g, (acronym) => acronym.toUpperCase());
}
