import { getNamedType, isLeafType, isObjectType, isRequiredArgument } from "graphql";
import { schema } from "../../schema/index.ts";

const NODE = schema.getType("Node");
const MAX_DEPTH = 3;

/** What is not stored: Wardroom's wording of the moment, the day's totals, and what depends on the server that runs. */
const NOT_STORED =
  /^(\w*[aA]ctions|mergeBlockers|waitingFor|remedies|timeline|usageToday|readiness|sandbox|eventCursor|bundle|\w+Url)$/;

/** Restoring revokes tokens. */
const CHANGED_BY_RESTORE = ["Token.revokedAt"];

const SEARCHES = `{
  searchMessages(query: "spaces") { edges { node { id } } }
  searchRooms(query: "café") { edges { node { id } } }
  rooms { edges { node { searchTasks(query: "sum") { edges { node { id } } } } } }
  projects { edges { node { searchIssues(query: "sum") { edges { node { id } } } } } }
}`;

const CODE = `{
  projects { edges { node { snapshot { commit entry(path: "") { entries { edges { node { path content { text } } } } } } } } }
}`;

/** Queries for all that is stored of every node. They are kept with their answers, since the schema only grows. */
export function questionsFor(idsOf: (type: string) => string[]): string[] {
  const types = schema.getPossibleTypes(NODE).filter(({ name }) => idsOf(name).length > 0);
  const ofNodes = types.map(
    (type) => `{ nodes(ids: ${JSON.stringify(idsOf(type.name))}) { ... on ${type.name} ${selectionOf(type, 0)} } }`,
  );

  return [...ofNodes, SEARCHES, CODE];
}

function selectionOf(type, depth: number): string {
  const fields = Object.values(type.getFields())
    .filter(({ name }) => !NOT_STORED.test(name) && !CHANGED_BY_RESTORE.includes(`${type.name}.${name}`))
    .filter(({ args }) => !args.some(isRequiredArgument))
    .flatMap(({ name, type }) => {
      const inner = innerSelection(getNamedType(type), depth + 1);
      return inner === null ? [] : `${name} ${inner}`.trim();
    });

  return `{ ${fields.join(" ")} }`;
}

/** Another node is only named, since it has a question of its own. */
function innerSelection(type, depth: number): string | null {
  if (isLeafType(type)) return "";
  if (type === NODE || schema.isSubType(NODE, type)) return "{ id }";
  if (!isObjectType(type) || depth >= MAX_DEPTH) return null;
  if (!type.name.endsWith("Connection")) return selectionOf(type, depth);

  const { node } = getNamedType(type.getFields().edges.type).getFields();
  return `{ edges { node ${innerSelection(getNamedType(node.type), depth)} } }`;
}
