import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openFolders } from "../../server/folders.ts";
import { limits } from "../../server/limits.ts";
import { nodes } from "../support/client.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";

function send(workspace, path, options = {}) {
  const { url, token } = workspace.server();

  return fetch(`${url}${path}`, { ...options, headers: { authorization: `Bearer ${token}`, ...options.headers } });
}

const upload = (workspace, name, body, type = "application/octet-stream") =>
  send(workspace, `/uploads?${new URLSearchParams({ name })}`, {
    method: "POST",
    body,
    duplex: "half",
    headers: { "content-type": type },
  });

test("an attachment comes back byte for byte, under its name, and never as a page", async () => {
  const workspace = await startBuiltWorkspace();
  const content = "\uFEFF<svg><script>alert(1)</script></svg>\r\n";
  const { id } = await (await upload(workspace, '../résumé "1"\r\n.svg', content, "image/svg+xml")).json();
  const room = await workspace.mutate("createRoom", { name: "Parser" });

  const message = await workspace.mutate(
    "sendMessage",
    { roomId: room.id, body: "See this", intent: "NOTE", attachmentIds: [id] },
    "... on Message { attachments { edges { node { downloadUrl } } } }",
  );
  const download = await send(workspace, nodes(message.attachments)[0].downloadUrl);

  expect(Buffer.from(await download.arrayBuffer()).toString()).toBe(content);
  expect(Object.fromEntries(download.headers)).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    "content-disposition": expect.stringMatching(/^attachment;.*r%C3%A9sum%C3%A9/),
    "content-security-policy": expect.stringContaining("sandbox"),
  });
});

test("a file past the limit is refused by name before its end, and leaves nothing, whether or not it told its size", async () => {
  const workspace = await startBuiltWorkspace();
  const { url, token } = workspace.server();
  const tooManyBytes = limits.maxAttachmentBytes + 1;

  for (const [size, sentBytes] of [
    [{ "content-length": tooManyBytes }, 1],
    [{ "transfer-encoding": "chunked" }, tooManyBytes],
  ]) {
    // It never ends, so only a server that does not wait for the rest can answer.
    const unfinished = request(`${url}/uploads?name=big.bin`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, ...size },
    });
    unfinished.write(Buffer.alloc(sentBytes));

    const [response] = await once(unfinished, "response");
    expect([response.statusCode, (await json(response)).errors[0].message]).toEqual([
      413,
      "big.bin is larger than the limit of 25 MiB.",
    ]);
    unfinished.destroy();
  }

  // A client that sends it all gets the refusal too, and not a broken connection.
  expect((await upload(workspace, "big.bin", new Blob([new Uint8Array(26 * 2 ** 20)]))).status).toBe(413);
  expect(readdirSync(join(workspace.data, "attachments"))).toEqual([]);
});

test("an upload that its sender breaks off leaves no file, and is no failure of the server's", async () => {
  const workspace = await startBuiltWorkspace();
  const { url, token } = workspace.server();
  const stored = () => readdirSync(join(workspace.data, "attachments"));
  const unfinished = request(`${url}/uploads?name=half.txt`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
  });

  unfinished.write("Half");
  await expect.poll(stored).toHaveLength(1);
  await once(unfinished.destroy(), "error");
  await expect.poll(stored).toEqual([]);

  await workspace.server().stop();
  expect(existsSync(openFolders(workspace.data).serverLog)).toBe(false);
});
