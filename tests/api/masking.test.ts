import { readFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { openFolders } from "../../server/folders.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { overSocket } from "./support.ts";

test("an unexpected failure tells the client only an id, under which the log has the cause", async () => {
  const workspace = await startBuiltWorkspace();
  const folders = openFolders(workspace.data);
  const database = new Database(folders.database, { timeout: 5000 });
  database.exec("ALTER TABLE tokens RENAME TO mislaid");
  database.close();

  for (const send of [workspace.post, overSocket(workspace)]) {
    for (const operation of [
      "{ tokens { edges { cursor } } }",
      'mutation { createToken(input: { name: "CI", scopes: [READ] }) { __typename } }',
    ]) {
      const { errors } = await send(operation);
      const { code, errorId } = errors[0].extensions;
      const logged = readFileSync(folders.serverLog, "utf8").split("\n");

      expect(code).toBe("INTERNAL_SERVER_ERROR");
      expect(JSON.stringify(errors)).not.toContain("no such table");
      expect(logged.filter((line) => line.includes(errorId))).toEqual([expect.stringContaining("no such table")]);
    }
  }
});
