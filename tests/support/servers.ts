import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { schema } from "../../schema/index.ts";
import { openFolders } from "../../server/folders.ts";
import { startServer } from "../../server/workspace/server.ts";

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Tests mean the same on every machine. Those of the sandbox turn it on. */
const NO_SANDBOX = { WARDROOM_SANDBOX: "off" };

/** A free port that stays free while its server is down, being below those that the system hands to other tests. */
export async function steadyPort(port = 10_000 + (process.pid % 20_000)): Promise<number> {
  const probe = createServer().listen(port, "127.0.0.1");

  try {
    await once(probe, "listening");
  } catch (error) {
    if (error.code !== "EADDRINUSE") throw error;

    return steadyPort(port + 1);
  }

  await once(probe.close(), "close");
  return port;
}

/** The real server inside the test's process, which is quick to start. */
export async function serveInProcess(data: string, { env = {}, port = 0, host = "127.0.0.1" } = {}) {
  const server = await startServer({
    schema,
    folders: openFolders(data),
    host,
    port,
    environment: { ...NO_SANDBOX, ...env },
    migrationsFolder: inProject("migrations"),
    webFolder: inProject("dist/web"),
  });

  return { ...server, stop: () => server.close() };
}

/** Runs the built bin, without the settings of whoever runs the tests. */
export function wardroom(args: string[], { env = {}, bin = inProject("dist/cli.js"), ...options } = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("WARDROOM_")));
  const child = execa(process.execPath, [bin, ...args], {
    env: { ...inherited, ...NO_SANDBOX, ...env },
    extendEnv: false,
    reject: false,
    stdin: "ignore",
    ...options,
  });

  onTestFinished(async () => {
    child.kill();
    await child;
  });

  return child;
}

/** The built bin as a process of its own, which a test can kill. */
export async function serveInChild(data: string, { port = 0, host = "127.0.0.1", ...options } = {}) {
  const child = wardroom(["serve", "--data", data, "--port", String(port), "--host", host, "--no-open"], options);

  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    return await child;
  }

  const link = await printedLink(child);

  return {
    url: link.origin,
    token: link.searchParams.get("token"),
    pid: child.pid,
    exit: async () => await child,
    stop,
  };
}

/** The link that `wardroom serve` prints once it is up. */
export function printedLink(child) {
  return new Promise((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const match = /^Open (.+)\n/m.exec(printed);
      if (match) resolve(new URL(match[1]));
    });
    child.then(({ stderr }) => reject(new Error(stderr)));
  });
}
