import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { offlineOpencode, opencode } from "../peers/opencode.ts";
import { call } from "../support/replies.ts";
import { exchange, GOAL } from "./contenders.ts";

export function opencodeWith(baseUrl: string, folder: string) {
  const env = offlineOpencode(baseUrl, "allow");

  async function start() {
    const child = execa(opencode.path, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
      env,
      cwd: folder,
      reject: false,
      stdin: "ignore",
    });
    const stop = async () => child.kill("SIGKILL") && (await child);
    onTestFinished(stop);

    const url = await new Promise((resolve, reject) => {
      child.stdout.on("data", (chunk) => /http:\S+/.test(chunk) && resolve(/http:\S+/.exec(chunk)[0]));
      child.then(({ stderr }) => reject(new Error(stderr)));
    });
    const newSession = async (title) => `${url}/session/${(await exchange(`${url}/session`, { title })).id}/message`;

    async function work() {
      const { info } = await exchange(await newSession(GOAL), { parts: [{ type: "text", text: GOAL }] });
      expect(info.error).toBeUndefined();
    }

    async function conversation(name: string) {
      const messages = await newSession(name);

      return {
        post: async (text: string) =>
          (await exchange(messages, { parts: [{ type: "text", text }], noReply: true })).parts[0].text,
        newest: async () => (await exchange(`${messages}?limit=50`)).map(({ parts }) => parts[0].text),
      };
    }

    return { pid: child.pid, stop, firstAnswer: () => exchange(`${url}/global/health`), work, conversation };
  }

  return { start };
}

export const opencodeCalls = {
  read: (filePath) => call("read", { filePath }),
  write: (filePath, content) => call("write", { filePath, content }),
  edit: (filePath, oldString, newString) => call("edit", { filePath, oldString, newString }),
  shell: (command) => call("bash", { command, description: "Count lines" }),
};
