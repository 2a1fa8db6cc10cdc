// An ACP agent that does what a script says, and writes down what it was told. Its argument is the script's folder.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { agent, methods, ndJsonStream, PROTOCOL_VERSION, RequestError } from "@agentclientprotocol/sdk";

const logPath = join(process.argv[2], "log.jsonl");
const { prompts, mcp = true, signedOut } = JSON.parse(readFileSync(join(process.argv[2], "script.json"), "utf8"));
const note = (kind, value) => appendFileSync(logPath, `${JSON.stringify({ kind, value })}\n`);
const sessionId = "session";
let toolServer;

const OPTIONS = [
  { optionId: "ever", name: "Always", kind: "allow_always" },
  { optionId: "yes", name: "Once", kind: "allow_once" },
  { optionId: "no", name: "Reject", kind: "reject_once" },
];

async function askServer(method, params, authorization = toolServer.headers[0].value) {
  const response = await fetch(toolServer.url, {
    method: "POST",
    headers: { authorization, "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });

  return response.ok ? JSON.parse(/^data: (.*)$/m.exec(await response.text())[1]).result : response.status;
}

function actionsOf(client) {
  const update = (update) => client.notify(methods.client.session.update, { sessionId, update });

  return {
    say: (text) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } }),
    think: (text) => update({ sessionUpdate: "agent_thought_chunk", content: { type: "text", text } }),
    async write(name, newText) {
      const path = join(process.cwd(), name);
      const call = { sessionUpdate: "tool_call_update", toolCallId: name };

      await update({ ...call, sessionUpdate: "tool_call", title: "write", kind: "edit", status: "pending" });
      await update({ ...call, status: "in_progress", locations: [{ path }] });
      writeFileSync(path, newText);
      await update({ ...call, status: "completed", content: [{ type: "diff", path, newText }] });
    },
    async ask(command) {
      const toolCall = { toolCallId: command, kind: "execute", title: "bash", rawInput: { command } };
      const request = { sessionId, toolCall, options: OPTIONS };

      note("permission", (await client.request(methods.client.session.requestPermission, request)).outcome.optionId);
    },
    async tool(name, input) {
      note("result", (await askServer("tools/call", { name, arguments: input })).content[0].text);
    },
    /** Starts a call, and gives up on it once the file `until` exists. */
    async abandon(name, input, until) {
      askServer("tools/call", { name, arguments: input }).catch(() => {});
      while (!existsSync(until)) await delay(20);
    },
    async listTools() {
      note(
        "tools",
        (await askServer("tools/list")).tools.map(({ name }) => name),
      );
      note("withoutSecret", await askServer("tools/list", {}, ""));
    },
    hang() {
      note("child", spawn("sleep", ["600"], { stdio: "ignore" }).pid);
      return new Promise(() => {});
    },
    crash(text) {
      console.error(text);
      process.exit(3);
    },
  };
}

agent({ name: "scripted" })
  .onRequest(methods.agent.initialize, () => ({
    protocolVersion: PROTOCOL_VERSION,
    agentCapabilities: { mcpCapabilities: { http: mcp } },
  }))
  .onRequest(methods.agent.session.new, ({ params }) => {
    if (signedOut) throw RequestError.authRequired();

    [toolServer] = params.mcpServers;
    note("start", { pid: process.pid, folder: process.cwd(), environment: process.env, toolServer });

    return { sessionId };
  })
  .onRequest(methods.agent.session.prompt, async ({ params, client }) => {
    note("prompt", params.prompt[0].text);
    const number = readFileSync(logPath, "utf8").match(/^{"kind":"prompt"/gm).length;

    for (const [action, ...values] of prompts[number - 1]) {
      if (action === "stop") return { stopReason: values[0] };
      await actionsOf(client)[action](...values);
    }

    return { stopReason: "end_turn", usage: { inputTokens: 70, cachedReadTokens: 30, outputTokens: 5 } };
  })
  .onNotification(methods.agent.session.cancel, () => note("cancel", true))
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
