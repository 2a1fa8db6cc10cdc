import type { EnumRef, FieldMap, ObjectFieldBuilder } from "@pothos/core";
import type { Availability } from "../server/transitions.ts";
import { availability } from "../server/transitions.ts";
import { builder, type Types } from "./builder.ts";

/** An enum with a description for every value. The type of the record makes a missing one an error. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): EnumRef<Types, Value> {
  const entries = Object.entries<string>(values).map(([value, meaning]) => [value, { value, description: meaning }]);

  return builder.enumType(name, { description, values: Object.fromEntries(entries) }) as EnumRef<Types, Value>;
}

export function createdField<Row extends { createdAt: number }>(t: ObjectFieldBuilder<Types, Row>): FieldMap {
  const fields = t as unknown as ObjectFieldBuilder<Types, { createdAt: number }>;

  return { createdAt: fields.expose("createdAt", { type: "DateTime", description: "When it was made." }) };
}

export function revisedFields<Row extends { createdAt: number; revision: number }>(
  t: ObjectFieldBuilder<Types, Row>,
): FieldMap {
  const fields = t as unknown as ObjectFieldBuilder<Types, { revision: number }>;
  const description = "Rises with each change that is more than progress. Give it as `expectedRevision`.";

  return { ...createdField(t), revision: fields.exposeInt("revision", { description }) };
}

const AvailabilityType = builder.objectRef<Availability>("Availability").implement({
  description: "Whether an action can be taken now.",
  fields: (t) => ({
    open: t.exposeBoolean("open", { description: "It can." }),
    reason: t.exposeString("reason", { nullable: true, description: "Why it cannot." }),
  }),
});

/** A type that tells which actions are open, from the server's refusal of each. */
export function actionsType<Action extends string>(
  name: string,
  descriptions: Record<Action, string>,
): PothosSchemaTypes.ObjectRef<Types, Record<Action, string | null>> {
  const ref = builder.objectRef<Record<string, string | null>>(name).implement({
    description: "What the user can do now, and why not the rest.",
    fields: (t) =>
      Object.fromEntries(
        Object.entries<string>(descriptions).map(([action, description]) => [
          action,
          t.field({
            type: AvailabilityType,
            description,
            resolve: (refusals) => availability(refusals[action] ?? null),
          }),
        ]),
      ),
  });

  return ref as never;
}
