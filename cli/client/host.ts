import { schema } from "../../schema/index.ts";
import { type RunningServer, type ServerOptions, startServer } from "../../server/workspace/server.ts";
import { migrationsFolder, webFolder } from "../shipped.ts";

/** Wires the server to the schema and to the files that ship beside the bin. */
export function hostWorkspace(
  options: Pick<ServerOptions, "folders" | "host" | "port" | "idle">,
): Promise<RunningServer> {
  return startServer({ ...options, schema, environment: process.env, migrationsFolder, webFolder });
}
