import {
  GraphQLString,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from "graphql";

const PLACEHOLDERS = { String: "a", ID: "a", Int: 1, Float: 1, Boolean: true, CommitId: "0".repeat(40) };

/** The path of every String among some arguments or input fields, however deep it lies. */
export function textPaths(fields): string[][] {
  return fields.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    if (isInputObjectType(named)) return textPaths(Object.values(named.getFields())).map((path) => [name, ...path]);

    return named === GraphQLString ? [[name]] : [];
  });
}

/** Values that the schema accepts for some fields: the text at its path, and a placeholder wherever one is needed. */
export function valuesWith(fields, [wanted, ...below]: string[], text: string) {
  const given = fields.filter(({ name, type }) => name === wanted || isNonNullType(type));

  return Object.fromEntries(
    given.map(({ name, type }) => [name, name === wanted ? sampleOf(type, below, text) : sampleOf(type, [])]),
  );
}

function sampleOf(wrapped, path: string[], text?: string) {
  const type = getNullableType(wrapped);

  if (isListType(type)) return [sampleOf(type.ofType, path, text)];
  if (isInputObjectType(type)) return valuesWith(Object.values(type.getFields()), path, text);

  return text ?? (isEnumType(type) ? type.getValues()[0].name : PLACEHOLDERS[type.name]);
}
