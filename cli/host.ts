import { fileURLToPath } from "node:url";
import { schema } from "../schema/index.ts";
import type { Folders } from "../server/folders.ts";
import { type RunningServer, startServer } from "../server/workspace/server.ts";

/** Wires the server to the schema and to the files that ship beside the bin. */
export function hostWorkspace(folders: Folders, host: string, port: number): Promise<RunningServer> {
  return startServer({
    schema,
    folders,
    host,
    port,
    environment: process.env,
    migrationsFolder: fileURLToPath(new URL("../migrations", import.meta.url)),
    webFolder: fileURLToPath(new URL("../dist/web", import.meta.url)),
  });
}
