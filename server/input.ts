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

/** A one-line name, without the spaces that pasting leaves around it. */
export function requireName(field: string, value: string): string {
  const name = requireText(field, value.trim(), limits.maxNameChars);
  if (/\p{Cc}/u.test(name)) throw new InvalidInputError(field, `The ${spoken(field)} must be one line of plain text.`);

  return name;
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

/** Refuses, anywhere in an input, what the database would cut short or alter. */
export function requireStorable(field: string, value: unknown): void {
  if (typeof value === "string") {
    if (value.includes("\0")) throw new InvalidInputError(field, `The ${spoken(field)} holds a NUL character.`);
    if (!value.isWellFormed()) throw new InvalidInputError(field, `The ${spoken(field)} holds a lone surrogate.`);
  } else if (Array.isArray(value)) {
    for (const item of value) requireStorable(field, item);
  } else if (typeof value === "object" && value !== null) {
    for (const [name, item] of Object.entries(value)) requireStorable(name, item);
  }
}

/** Text as a search compares it. */
export function folded(text: string): string {
  return text.normalize().toLowerCase();
}

/** Turns `setupCommand` into "setup command". */
export function spoken(identifier: string): string {
  return identifier.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();
}
