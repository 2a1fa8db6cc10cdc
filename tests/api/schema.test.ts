import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isObjectType,
  isSpecifiedScalarType,
  isUnionType,
} from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { nodes } from "../support/client.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { withToken } from "./support.ts";

const types = Object.values(schema.getTypeMap()).filter(
  (type) => !type.name.startsWith("__") && !isSpecifiedScalarType(type),
);
const within = (owner, parts) =>
  parts.map((part) => ({ ...part, owner, path: `${owner.path ?? owner.name}.${part.name}` }));
const fields = types.flatMap((type) => within(type, Object.values(type.getFields?.() ?? {})));
const args = fields.flatMap((field) => within(field, field.args ?? []));
const values = types.filter(isEnumType).flatMap((type) => within(type, type.getValues()));
const mutations = fields.filter(({ owner }) => owner === schema.getMutationType());

const paths = (parts) => parts.map(({ path, name }) => path ?? name).sort();
const typeOf = (part) => getNamedType(part.type);
const isList = (part) => isListType(getNullableType(part.type));
const implementing = (name) => (type) => isObjectType(type) && type.getInterfaces().some((one) => one.name === name);
const isConnection = (type) => isObjectType(type) && "pageInfo" in type.getFields();

test("every type, field, argument and enum value has a description", () => {
  expect(fields.length).toBeGreaterThan(500);
  expect(paths([...types, ...fields, ...args, ...values].filter(({ description }) => !description?.trim()))).toEqual(
    [],
  );
});

test("names follow GraphQL's cases", () => {
  const misnamed = (parts, pattern) => paths(parts.filter(({ name }) => !pattern.test(name)));

  expect(misnamed(types, /^[A-Z][A-Za-z0-9]*$/)).toEqual([]);
  expect(misnamed([...fields, ...args], /^[a-z][A-Za-z0-9]*$/)).toEqual([]);
  expect(misnamed(values, /^[A-Z][A-Z0-9_]*$/)).toEqual([]);
});

test.for([
  ["DateTime", /[a-z](At|Time)$/],
  ["CommitId", /^(commit|sha)$|Commit$/],
  ["ID", /^ids?$|(?<!response)Ids?$/],
])("whatever is named like a %s is one", ([scalar, pattern]) => {
  const named = [...fields, ...args].filter((part) => pattern.test(part.name));
  const mistyped = named.filter((part) => ["String", "Int", "Float"].includes(typeOf(part).name));

  expect(named.some((part) => typeOf(part).name === scalar)).toBe(true);
  expect(paths(mistyped)).toEqual([]);
});

test("lists of entities are connections, which page both ways", () => {
  const connections = fields.filter((field) => isConnection(typeOf(field)));
  const oneWay = connections.filter((field) =>
    ["first", "after", "last", "before"].some((name) => !field.args.some((arg) => arg.name === name)),
  );

  expect(connections.length).toBeGreaterThan(30);
  expect(paths(oneWay)).toEqual([]);
  expect(paths(fields.filter((field) => isList(field) && implementing("Node")(typeOf(field))))).toEqual([]);
});

test("no list holds nulls, save that of `nodes`", () => {
  expect(paths([...fields, ...args].filter(({ type }) => /\w\]/.test(String(type))))).toEqual(["Query.nodes"]);
});

test("every mutation takes one input with an idempotency key, and gives one result or a typed error", () => {
  for (const mutation of mutations) {
    const [input, ...more] = mutation.args;
    const result = typeOf(mutation);
    expect([input.name, more, isInputObjectType(typeOf(input)), isUnionType(result)]).toEqual([
      "input",
      [],
      true,
      true,
    ]);

    const members = result.getTypes();
    const errors = members.filter(implementing("Error"));
    expect(String(typeOf(input).getFields().idempotencyKey?.type), mutation.name).toBe("String");
    expect(members.length - errors.length, mutation.name).toBe(1);
    expect(paths(errors), mutation.name).toEqual(expect.arrayContaining(["ForbiddenError", "InvalidInputError"]));
    expect(errors).toEqual(members.filter(({ name }) => name.endsWith("Error")));
  }
});

// A new mutation fails the next test until someone has decided which of these it belongs to.
const NEEDED = {
  WRITE: `abandonTask commentOnPullRequest amendTask archiveProject archiveRoom cancelIntegration cancelRun cancelTask
    checkProvider claimNotification cleanUp closeIssue closePullRequest commentOnIssue continueRequest continueTopic
    createIssue createProject createRoom deleteComment deliverEdits forkProject freezeIntegration
    integratePullRequest markRead reattachRun reopenIssue reopenPullRequest requestChanges rerunChecks
    resolveIntegration restoreProject restoreRoom retryRequest retryTask retryTurn revertVersion sendMessage
    settleNotification starProject startTask steerTask stopRequest stopTopic unstarProject updateIssue
    updateNotificationSettings
    updateRoom`,
  APPROVE: `acceptDelivery addDeveloperForTask addMcpServer addMember addProject adoptCheck adoptProposal allowHosts
    answerGate checkMcpServer connectModel copyAgent copyMember createAgent disableAgreement disallowHost
    discoverModels dismissProposal dropCheck dropDependency editAgreement inspectRepository leaveMergeQueue mergePullRequest
    mergeWhenReady notifyTasks pinAgreement raiseLimitsForTask removeCommandPrefix removeMcpServer removeMember
    requestReview restoreAgreement resumeMergeQueue removeAgent removeModel removeProvider
    updateAgent updateMcpServer updateMember updateModel
    updateProject updateProvider updateWorkspace useCurrentSettings`,
  OPERATOR: "createToken revokeToken",
};

/** The least that passes as a value of an input type. */
function sampleOf(type) {
  const named = getNamedType(type);
  if (isListType(getNullableType(type))) return [];
  if (isEnumType(named)) return named.getValues()[0].name;
  if (!isInputObjectType(named)) return { Int: 1, Float: 1, Boolean: true }[named.name] ?? "a".repeat(40);

  const required = Object.values(named.getFields()).filter((field) => String(field.type).endsWith("!"));
  return Object.fromEntries(required.map((field) => [field.name, sampleOf(field.type)]));
}

test("each mutation refuses a read token, and names the scope that is listed for it", async () => {
  const reader = await withToken(await startBuiltWorkspace(), ["READ"]);
  const found = {};

  for (const { name, args } of mutations) {
    const result = await reader.attempt(name, sampleOf(args[0].type), "... on ForbiddenError { requiredScope }");
    found[name] = result.requiredScope === null ? "OPERATOR" : result.requiredScope;
  }

  const listed = Object.entries(NEEDED).flatMap(([scope, names]) => names.split(/\s+/).map((name) => [name, scope]));
  expect(found).toEqual(Object.fromEntries(listed));
});

test("a cursor is refused by any list but its own", async () => {
  const workspace = await startBuiltWorkspace();
  for (const name of ["Parser", "Lexer"]) await workspace.mutate("createRoom", { name });
  const { rooms } = await workspace.query(
    "{ rooms(last: 2) { edges { node { id members { pageInfo { startCursor } } } } } }",
  );
  const [parser, lexer] = nodes(rooms);
  const after = `(after: "${parser.members.pageInfo.startCursor}") { edges { cursor } }`;

  expect((await workspace.query(`{ room(id: "${parser.id}") { members${after} } }`)).room.members.edges).toHaveLength(
    2,
  );
  for (const list of [`room(id: "${lexer.id}") { members${after} }`, `rooms${after}`, `events${after}`]) {
    expect((await workspace.post(`{ ${list} }`)).errors).toMatchObject([
      { message: expect.stringContaining("another list"), extensions: { code: "INVALID_INPUT", field: "after" } },
    ]);
  }
});
