import { expect, test } from "vitest";
import { callInReply } from "../../server/agents/acp/lent-tools.ts";
import { jsonIn } from "../../server/agents/json-reply.ts";
import { changeSchema } from "../../server/agents/one-shot/change.ts";
import { parametersOf } from "../../server/agents/tools/define-tool.ts";
import { planSchema } from "../../server/requests/plan.ts";
import { submissionSchema } from "../../server/review/validation.ts";
import { project } from "./fixtures.ts";

test.each([
  '```json\n{"work": true}\n```\n\nThe user asks for a fix.',
  'Here is my answer:\r\n```JSON\r\n{\r\n  "work": true\r\n}\r\n```',
  'It is an order.\n\n{"work": true}',
  '```json {"work": true} ```',
])("the object is found in %j", (reply) => {
  expect(jsonIn(reply)).toEqual({ value: { work: true } });
});

test.each([
  'An order would get {"work": true}, but this is a question.',
  '{"work": true}\nOr rather:\n{"work": false}',
  '{"work": true}\nOn second thought, it is {"work": false}.',
  '{"files": [\n{"path": "a"}',
])("%j is no answer", (reply) => {
  expect(jsonIn(reply)).toEqual({ problem: expect.stringContaining("not valid JSON") });
});

test("a written call counts at the end of a reply, however it is fenced, and nowhere else", () => {
  const skip = { tool: "skip_turn", arguments: { reason: "Said." } };
  const json = JSON.stringify(skip);

  expect(
    [`\`\`\`\n${json}\n\`\`\``, `Nothing to add.\n${json}`, `${json}\nThat is how to skip.`].map(callInReply),
  ).toEqual([skip, skip, undefined]);
});

test("numbers and booleans may come as text, and text that looks like one stays text", async () => {
  const { call, read } = project({ "a.txt": "1\n2\n1\n" });

  expect(await call("read_file", { path: "a.txt", offset: "2", limit: "1" })).toMatchObject({
    output: expect.stringMatching(/^2\t2\n\[There is more/),
  });
  expect((await call("read_file", { path: "a.txt", offset: "two" })).output).toContain("offset: ");

  await call("edit_file", { path: "a.txt", old_text: "1", new_text: "[3]", replace_all: "true" });
  expect(read("a.txt")).toBe("[3]\n2\n[3]\n");
});

test("no schema offers null beside a type, which Vertex refuses", () => {
  const schemas = [planSchema, submissionSchema, changeSchema].map(parametersOf);

  expect(JSON.stringify(schemas)).not.toMatch(/anyOf|"null"/);
  expect(schemas[0].required).toEqual(["kind"]);
  expect(schemas[0].properties.speakers).toMatchObject({ type: "array", description: "For discuss: members' ids" });
});
