import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyChange } from "../../git-engine/apply.ts";
import { createRepository } from "../support/repository.ts";

test("a conflict is labelled plainly, and keeps bytes that are not UTF-8", async () => {
  const repository = createRepository({ "a.txt": "cafe\n" });
  const base = repository.head();
  const [onto, changed] = ["café\r\n", "cafè\r\n"].map((text) => {
    writeFileSync(join(repository.path, "a.txt"), text, "latin1");
    repository.git("add", "a.txt");

    return repository.git("write-tree");
  });

  const { tree } = await applyChange({ root: repository.path, base, changed, onto });
  const merged = execFileSync("git", ["show", `${tree}:a.txt`], { cwd: repository.path, encoding: "latin1" });

  expect(merged).toMatch(/^<{7} target\r?\ncafé\r\n={7}\r?\ncafè\r\n>{7} delivery\r?\n$/);
});
