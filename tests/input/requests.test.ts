import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { limits } from "../../server/limits.ts";
import { codeOf, overSocket, request } from "../api/support.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild, serveInProcess } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

const CREATE = "mutation ($input: CreateRoomInput!) { createRoom(input: $input) { ... on Room { name } } }";
const numbered = (count, item) => Array.from({ length: count }, (_, index) => item(index));

test("a body is read as it was saved, and one that is not UTF-8 or too large is refused by name", async () => {
  const workspace = await startWorkspace();
  const post = async (body) => (await request(workspace, "/graphql", { method: "POST", body, duplex: "half" })).json();
  const saved = JSON.stringify({ query: CREATE, variables: { input: { name: "Café" } } }, null, 2);

  expect((await post(`\uFEFF${saved.replaceAll("\n", "\r\n")}`)).data.createRoom.name).toBe("Café");
  expect((await post(Buffer.from(saved, "latin1"))).errors[0].message).toContain("not UTF-8");
  expect((await post(new Blob([new Uint8Array(10 * limits.maxRequestBytes)]).stream())).errors).toEqual([
    {
      message: expect.stringContaining(`${limits.maxRequestBytes} bytes`),
      extensions: { code: "REQUEST_ENTITY_TOO_LARGE" },
    },
  ]);
});

test("a small request cannot ask for a vast answer, by introspection or by its mistakes", async () => {
  const workspace = await startWorkspace();
  const fragments = getIntrospectionQuery().replace(/^.*?(?=fragment FullType)/s, "");
  const schemas = (count) => `{ ${numbered(count, (n) => `a${n}: __schema { types { ...FullType } }`)} } ${fragments}`;
  const unknownFields = Object.fromEntries(numbered(20, (n) => [`field${n}`, "x".repeat(5000)]));

  for (const send of [workspace.post, overSocket(workspace)]) {
    expect(codeOf(await send(schemas(10)))).toBe("COST_LIMIT");
    expect(codeOf(await send(`{ __schema { types { fields { ${"a".repeat(1000)}: name } } } }`))).toBe("COST_LIMIT");
    expect((await send('{ room: __type(name: "Room") { title: name } }')).data).toEqual({ room: { title: "Room" } });

    expect(codeOf(await send(`${"\n".repeat(limits.maxDocumentLines)}{ __typename }`))).toBe("SIZE_LIMIT");
    const agentIds = numbered(limits.maxVariableValues, String);
    expect(codeOf(await send(CREATE, { input: { name: "Many", agentIds } }))).toBe("SIZE_LIMIT");

    const { errors } = await send(CREATE, { input: { name: "Wrong", ...unknownFields } });
    expect(errors[0].message).toContain('"field0" is not defined');
    expect(errors.filter(({ message }) => message.length > limits.maxErrorChars + 1)).toEqual([]);
  }
});

test("an attachment's bytes decide its type, whatever it is called or claimed to be", async () => {
  const workspace = await startWorkspace();
  const bytes = (text) => Buffer.from(text, "latin1");
  const files = [
    [bytes("\x89PNG\r\n\x1a\n"), "image/png"],
    [bytes("\xff\xd8\xff\xe0"), "image/jpeg"],
    [bytes("GIF89a"), "image/gif"],
    [bytes("RIFF\n\0\0\0WEBP"), "image/webp"],
    ["<script>alert(1)</script>", "text/plain"],
    // Its characters straddle the pieces in which it is read.
    [`\uFEFF${"語\r\n".repeat(30_000)}`, "text/plain"],
    ["", "text/plain"],
    [bytes("caf\xe9"), "application/octet-stream"],
    [Buffer.from("wide", "utf16le"), "application/octet-stream"],
  ];

  for (const [body, mediaType] of files) {
    const init = { method: "POST", body, headers: { "content-type": "image/png" } };
    const response = await request(workspace, `/uploads?name=${encodeURIComponent("re\u0301sumé.png")}`, init);

    expect(await response.json()).toMatchObject({ name: "re\u0301sumé.png", mediaType });
  }
});

test("a token file works as an editor saves it, or the server names it and does not start", async () => {
  const data = join(scratchFolder(), "data");
  mkdirSync(data);

  writeFileSync(join(data, "token"), Buffer.from("\uFEFFsecret\r\n", "utf16le"));
  await expect(serveInProcess(data)).rejects.toThrow(/token must be one line of plain ASCII/);

  writeFileSync(join(data, "token"), "\uFEFFsecret\r\n");
  const server = await serveInProcess(data);
  await server.stop();
  expect(server.token).toBe("secret");
});

test("--host 0.0.0.0 warns of plain HTTP, and still needs the token", async () => {
  const server = await serveInChild(scratchFolder(), { host: "0.0.0.0" });
  const status = async (token) =>
    (await request({ server: () => ({ ...server, token }) }, "/graphql?query={__typename}")).status;

  expect([await status("wrong"), await status(server.token)]).toEqual([401, 200]);
  expect((await server.stop()).stderr).toContain("plain HTTP");
});
