import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { startBuiltWorkspace } from "../support/workspace.ts";

const MUTATION = JSON.stringify({ query: 'mutation { createRoom(input: { name: "Intruder" }) { __typename } }' });

/** Not fetch, which will not send a Host of our choosing. */
async function send(workspace, path, headers = {}, body = undefined) {
  const call = request(`${workspace.server().url}${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
  });
  const [response] = await once(call.end(body), "response");

  return response.resume();
}

async function signIn(workspace) {
  const response = await send(workspace, `/?token=${workspace.server().token}`);

  return { response, cookie: response.headers["set-cookie"][0].split(";")[0] };
}

async function socketOutcome(workspace, headers) {
  const socket = new WebSocket(`${workspace.server().url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
    headers,
  });
  const outcome = await new Promise((resolve) => {
    socket.on("open", () => socket.send(JSON.stringify({ type: "connection_init" })));
    socket.on("message", (message) => resolve(JSON.parse(message).type));
    socket.on("close", resolve);
    socket.on("error", (error) => resolve(error.message));
  });
  socket.terminate();

  return outcome;
}

test("only /health and the client's files are served without the token", async () => {
  const workspace = await startBuiltWorkspace();
  const status = async (...args) => (await send(workspace, ...args)).statusCode;

  expect([await status("/health"), await status("/")]).toEqual([200, 200]);
  expect(await status("/graphql", {}, MUTATION)).toBe(401);
  expect(await status("/graphql", { authorization: "Bearer wrong" }, MUTATION)).toBe(401);
  expect(await status("/downloads/logs/1")).toBe(401);
  expect(await socketOutcome(workspace, {})).toBe(4403);
});

test("the link trades its token for a cookie that scripts and other sites cannot use", async () => {
  const workspace = await startBuiltWorkspace();
  const { response, cookie } = await signIn(workspace);

  expect(response.headers.location).toBe("/");
  expect(response.headers["set-cookie"][0]).toMatch(/HttpOnly.*SameSite=Strict/);
  expect(cookie).not.toContain(workspace.server().token);
  expect((await send(workspace, "/graphql", { cookie }, MUTATION)).statusCode).toBe(200);
  expect(await socketOutcome(workspace, { cookie })).toBe("connection_ack");
  expect((await send(workspace, "/?token=wrong")).headers["set-cookie"]).toBeUndefined();
  expect((await send(workspace, "//elsewhere.example/?token=wrong")).headers.location).toBe("/elsewhere.example/");
});

test("another origin or host is refused over HTTP and WebSocket, even when signed in", async () => {
  const workspace = await startBuiltWorkspace();
  const { cookie } = await signIn(workspace);

  for (const headers of [
    { origin: "https://elsewhere.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { host: "elsewhere.example" },
  ]) {
    const label = JSON.stringify(headers);

    expect((await send(workspace, "/graphql", { cookie, ...headers }, MUTATION)).statusCode, label).toBe(403);
    expect(await socketOutcome(workspace, { cookie, ...headers }), label).toContain("403");
  }

  expect((await workspace.query("{ rooms { edges { cursor } } }")).rooms.edges).toHaveLength(1);
});

test("the client is served under a policy that allows only its own code", async () => {
  const policy = (await send(await startBuiltWorkspace(), "/rooms/any")).headers["content-security-policy"];

  for (const directive of ["default-src 'none';", "script-src 'self';", "frame-ancestors 'none'"])
    expect(policy).toContain(directive);
});

test("a body past the limit is refused", async () => {
  const workspace = await startBuiltWorkspace();
  const headers = { authorization: `Bearer ${workspace.server().token}`, "content-length": 3 * 1024 * 1024 };

  expect((await send(workspace, "/graphql", headers, "{")).statusCode).toBe(413);
});
