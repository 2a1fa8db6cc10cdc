import { GraphQLString, getNamedType, isIntrospectionType, isObjectType } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { limits } from "../../server/limits.ts";
import { overSocket, request } from "../api/support.ts";
import { startWorkspace } from "../support/workspace.ts";
import { scenesIn } from "./scenes.ts";
import { textPaths, valuesWith } from "./text-fields.ts";

const UNSTORABLE = { "a NUL character": "a\0b", "a lone surrogate": "a\ud83d" };
const ODD = `-x שלום \u202e👩‍💻 e\u0301 "OR" NEAR(a* ^b) %_ $HOME \\ <b> '`;
const TOO_LONG = "x".repeat(limits.maxMessageChars + 1);

/** Secrets, which nothing shows. */
const NEVER_SHOWN = /\.value$/;

const mutations = Object.values(schema.getMutationType().getFields()).map(({ name, args: [input], type }) => {
  const fields = Object.values(getNamedType(input.type).getFields());
  const result = getNamedType(type)
    .getTypes()
    .find((member) => !member.name.endsWith("Error"));
  const texts = Object.values(result.getFields()).filter(
    (field) => getNamedType(field.type) === GraphQLString && field.args.length === 0,
  );
  const document = `mutation ($input: ${input.type}) {
    result: ${name}(input: $input) {
      ... on ${result.name} { __typename ${texts.map((field) => field.name).join(" ")} }
      ... on Error { refusal: message }
      ... on InvalidInputError { field }
    }
  }`;

  return { name, fields, document, paths: textPaths(fields) };
});

test("every text that the API takes comes back exactly or is refused by name, over HTTP and WebSocket", async () => {
  const workspace = await startWorkspace();
  const settled = await workspace.settledTask();
  const transports = [workspace.post, overSocket(workspace)];

  await tryUnstorableInputs(transports);
  await tryArguments(transports, settled);
  await tryOddInputs(transports, workspace, await scenesIn(workspace, settled));
});

async function tryUnstorableInputs(transports) {
  for (const [index, { name, fields, document, paths }] of mutations.entries()) {
    // One function adds the idempotency key to them all.
    for (const path of paths.filter(([field]) => field !== "idempotencyKey" || index === 0)) {
      for (const [turn, [flaw, text]] of Object.entries(UNSTORABLE).entries()) {
        const { data } = await transports[(index + turn) % 2](document, { input: valuesWith(fields, path, text) });

        expect
          .soft(data?.result, `${name} ${path}`)
          .toEqual({ field: path[0], refusal: expect.stringContaining(flaw) });
      }
    }
  }
}

/** Odd text in a query must be taken as plain words, or refused as input. */
async function tryArguments(transports, { project, task, base }) {
  const inProject = (field) => `project(id: "${project.id}") { ${field} }`;
  const owners = {
    Query: (field) => field,
    Project: inProject,
    Room: (field) => `room(id: "${project.roomId}") { ${field} }`,
    Snapshot: (field) => inProject(`snapshot { ${field} }`),
    Comparison: (field) => inProject(`comparison(from: "${base}", to: "${base}") { ${field} }`),
    Delivery: (field) => `task(id: "${task.id}") { pullRequest { delivery { ${field} } } }`,
  };
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) && !isIntrospectionType(type) && type !== schema.getMutationType(),
  );

  for (const type of types) {
    for (const field of Object.values(type.getFields())) {
      const args = field.args.filter(({ name }) => name !== "after" && name !== "before");

      for (const path of textPaths(args)) {
        const label = `${type.name}.${field.name}(${path})`;
        expect(owners, `A way to reach ${label}`).toHaveProperty(type.name);

        const selection = "getFields" in getNamedType(field.type) ? "{ __typename }" : "";
        const asked = `${field.name}(${args.map(({ name }) => `${name}: $${name}`)}) ${selection}`;
        const document = `query (${args.map((arg) => `$${arg.name}: ${arg.type}`)}) { ${owners[type.name](asked)} }`;
        const errorOf = async (send, text) => (await send(document, valuesWith(args, path, text))).errors?.[0];

        for (const send of transports) {
          for (const [flaw, text] of Object.entries(UNSTORABLE)) {
            expect.soft(await errorOf(send, text), label).toMatchObject({
              message: expect.stringContaining(flaw),
              extensions: { code: "INVALID_INPUT", field: path[0] },
            });
          }
        }

        for (const text of [ODD, '"', "*", ":(top)", "--all", TOO_LONG])
          expect
            .soft([undefined, "INVALID_INPUT"], label)
            .toContain((await errorOf(transports[1], text))?.extensions.code);
      }
    }
  }
}

/** Also holds that no text is without a limit. */
async function tryOddInputs(transports, workspace, scenes) {
  const notInResult = new Map<string, string>();
  let count = 0;

  const withText = mutations.filter(({ paths }) => paths.some(([field]) => field !== "idempotencyKey"));
  expect(Object.keys(scenes).sort(), "A scene for each mutation that takes text").toEqual(
    withText.map(({ name }) => name).sort(),
  );

  for (const [name, scene] of Object.entries(scenes)) {
    const { fields, document, paths } = withText.find((mutation) => mutation.name === name);

    for (const path of paths.filter(([field]) => field !== "idempotencyKey")) {
      count += 1;
      const label = `${name}.${path.join(".")}`;
      const [field] = path;
      const base = await scene(count);

      async function attempt(text: string) {
        const input = { ...base, [field]: valuesWith(fields, path, text)[field] };
        const { data, errors } = await transports[count % 2](document, { input });
        expect(errors, label).toBeUndefined();

        return data.result;
      }

      expect.soft((await attempt(TOO_LONG)).field, `${label}, too long`).toBe(field);

      const text = `${ODD}${count}!`;
      const result = await attempt(text);
      const stored = JSON.stringify(text).slice(1, -1);

      if (result.refusal) {
        // A repository, a provider or a diff that lacks what was named repeats the name.
        expect.soft(result.field === field || result.refusal.includes(text), `${label}: ${result.refusal}`).toBe(true);
      } else if (!NEVER_SHOWN.test(label) && !JSON.stringify(result).includes(stored)) {
        notInResult.set(label, stored);
      }
    }
  }

  const record = await (await request(workspace, "/downloads/exports/workspace.json")).text();
  expect([...notInResult].filter(([, stored]) => !record.includes(stored))).toEqual([]);
}
