import { setFlagsFromString } from "node:v8";
import { openFolders } from "../../server/folders.ts";
import { isLoopback } from "../../server/http/access.ts";
import { LeaseLostError } from "../../server/store/lease.ts";
import { hostWorkspace } from "../client/host.ts";
import { stopRequested } from "../signals.ts";
import { printable } from "../terminal/escapes.ts";
import { say } from "../terminal/output.ts";

interface ServeOptions {
  data: string;
  port: number;
  host: string;
  open: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  const stopped = stopRequested();
  const folders = openFolders(options.data);
  const server = await hostWorkspace({ folders, host: options.host, port: options.port });
  const link = `${server.url}/?token=${encodeURIComponent(server.token)}`;

  // V8 would let the heap grow fourfold between collections, and the database driver's memory waits for them too.
  // Set any sooner, it would void the compiled code of the modules that a start loads.
  setFlagsFromString("--heap-growing-percent=50");

  console.log(`Wardroom is serving ${printable(folders.root)}\nOpen ${link}`);
  if (!isLoopback(options.host)) {
    say(
      `Warning: ${options.host} can be reached from other machines over plain HTTP. The token is still required, but anyone on the path can read it.`,
    );
  }
  if (options.open && process.stdout.isTTY) void openBrowser(link);

  const wasDeposed = await Promise.race([stopped.then(() => false), server.deposed.then(() => true)]);
  await server.close();
  if (wasDeposed) throw new LeaseLostError();
}

async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import("open");
  await open(link).catch(() => say("No browser could be opened. Use the link above."));
}
