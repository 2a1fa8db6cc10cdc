import type { InputFieldMap, InputFieldRef, InputShapeFromFields } from "@pothos/core";
import { requireUnrevoked } from "../server/access/tokens.ts";
import type { ApiContext } from "../server/http/graphql.ts";
import { requireStorable } from "../server/input.ts";
import type { Services } from "../server/runs/services.ts";
import type { Authority } from "../server/store/authority.ts";
import type { KeyedTable } from "../server/store/entity.ts";
import { idempotencyFor } from "../server/store/idempotency.ts";
import { rowsOf } from "../server/store/rows.ts";
import type { Writer } from "../server/store/store.ts";
import type { Reader } from "../server/store/transaction.ts";
import { builder, type Types } from "./builder.ts";
import { commonErrors, type ErrorClass } from "./errors.ts";
import { type Named, rowId } from "./ids.ts";

export type InputBuilder = PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">;

type RowIds<Value> = Value extends string ? number : Value extends string[] ? number[] : Value;
type Decoded<Input, IdField> = { [Field in keyof Input]: Field extends IdField ? RowIds<Input[Field]> : Input[Field] };

export interface MutationSpec<Result, Fields extends InputFieldMap, IdField extends keyof Fields> {
  description: string;
  /** What a named token needs: `approve` for gates, merges, agreements, reviewers and what may run, or else `write`. */
  scope?: Exclude<Authority, "read">;
  type: { name: string; $inferType: Result; table?: KeyedTable };
  /** Besides the common ones. */
  errors?: ErrorClass[];
  input(t: InputBuilder): Fields;
  /** The input fields that hold ids, each with its entity. They reach `resolve` as row ids. */
  ids?: Record<IdField, Named>;
  /** `writer` carries the caller and the idempotency key, and is good for one commit. */
  resolve(
    input: Decoded<InputShapeFromFields<Fields>, IdField>,
    writer: Writer,
    services: Services,
  ): NoInfer<Result> | Promise<NoInfer<Result>>;
}

const SCOPE_NOTES = { write: "", approve: " Needs the approve scope.", operator: " Needs the operator's token." };

/** Adds a mutation of the one shape: a single `input` with an optional idempotency key, and a union with typed errors. */
export function mutation<Result, Fields extends InputFieldMap, IdField extends keyof Fields = never>(
  name: string,
  spec: MutationSpec<Result, Fields, IdField>,
): void {
  const title = name.replace(/^./, (letter) => letter.toUpperCase());
  const { scope = "write" } = spec;

  const inputType = builder.inputRef<Record<string, unknown>>(`${title}Input`).implement({
    description: `What \`${name}\` takes.`,
    fields: (t) => ({
      ...(spec.input(t) as object),
      idempotencyKey: t.string({
        description: "Makes a retry safe: the same key with the same input returns the first result.",
      }),
    }),
  });

  function reread<Row>(reader: Reader, result: Row): Row {
    const { table } = spec.type;

    // A command that only commits an intent gives no row.
    return table && typeof result === "object"
      ? (rowsOf(table).find(reader, (result as { id: number }).id) as Row)
      : result;
  }

  function resolve({ idempotencyKey, ...input }: Record<string, unknown>, { services, actor }: ApiContext) {
    requireStorable({ idempotencyKey, ...input });

    const idempotency =
      typeof idempotencyKey === "string" ? idempotencyFor(actor, idempotencyKey, name, input) : undefined;
    const writer = services.store.writer(actor, {
      needs: { authority: scope, action: name },
      idempotency,
      fence: (tx) => requireUnrevoked(tx, actor),
      reread,
    });
    const decoded = { ...input, ...decodeIds(input, spec.ids ?? {}) };

    return spec.resolve(decoded as never, writer, services);
  }

  builder.mutationField(name, (t) =>
    t.field({
      type: spec.type as unknown as PothosSchemaTypes.ObjectRef<Types, unknown>,
      description: spec.description + SCOPE_NOTES[scope],
      errors: {
        types: [...commonErrors, ...(spec.errors ?? [])],
        union: { name: `${title}Result`, description: `What \`${name}\` gives, or why it failed.` },
      },
      args: { input: t.arg({ type: inputType, required: true, description: "What to do." }) },
      resolve: (_root, { input }, context) => resolve(input, context),
    }),
  );
}

type RevisedFields = {
  id: InputFieldRef<Types, string>;
  expectedRevision: InputFieldRef<Types, number | null | undefined>;
};

/** The input fields of a mutation that changes something that exists. */
export function revisedInput(t: InputBuilder): RevisedFields {
  return {
    id: t.id({ required: true, description: "What to change." }),
    expectedRevision: t.int({
      description: "The revision that you last saw. If it has changed since, nothing is done.",
    }),
  };
}

function decodeIds(input: Record<string, unknown>, entities: Record<string, Named>): Record<string, number | number[]> {
  const given = Object.entries(entities).filter(([field]) => input[field] != null);

  return Object.fromEntries(
    given.map(([field, entity]) => {
      const value = input[field] as string | string[];
      return [field, Array.isArray(value) ? value.map((id) => rowId(entity, id)) : rowId(entity, value)];
    }),
  );
}
