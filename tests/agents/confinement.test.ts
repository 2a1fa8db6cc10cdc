import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFile, locate, readStoredFile, storeFile } from "../../server/agents/tools/file-access.ts";
import { project } from "./fixtures.ts";

const anyCall = { content: "changed", old_text: "secret", new_text: "changed", pattern: "secret" };

function projectWithLinks() {
  const files = project({ "a.txt": "inside", ".git/config": "secret", "vendor/.git": "secret" });

  writeFileSync(join(files.outside, "token"), "secret");
  symlinkSync("../token", join(files.folder, "file-link"));
  symlinkSync("..", join(files.folder, "folder-link"));
  symlinkSync("../new", join(files.folder, "dangling"));
  symlinkSync(".git", join(files.folder, "git-link"));

  return files;
}

test.each([
  ["../token", /outside the project/],
  ["../project-twin/new", /outside the project/],
  ["OUTSIDE/token", /outside the project/],
  ["file-link", /outside the project/],
  ["folder-link/token", /outside the project/],
  ["folder-link/new/deeper", /outside the project/],
  ["dangling", /target does not exist/],
  ["dangling/deeper", /target does not exist/],
  [".git/config", /Git's own data/],
  [".GIT/hooks/pre-commit", /Git's own data/],
  ["vendor/.git", /Git's own data/],
  ["git-link/config", /Git's own data/],
  ["a\0b", /NUL/],
])("every file tool refuses %j", async (path, message) => {
  const files = projectWithLinks();

  for (const name of ["read_file", "list_files", "search_files", "write_file", "edit_file"]) {
    const result = await files.call(name, { ...anyCall, path: path.replace("OUTSIDE", files.outside) });

    expect(result).toEqual({ output: expect.stringMatching(message), failed: true });
  }

  expect(readdirSync(files.outside).sort()).toEqual(["project", "token"]);
  expect([files.read("../token"), files.read(".git/config")]).toEqual(["secret", "secret"]);
});

test("a search of the whole project follows no link", async () => {
  expect(await projectWithLinks().call("search_files", { pattern: "secret|inside" })).toEqual({
    output: "a.txt:1:inside",
  });
});

test("absolute paths, links and names with dots work while they stay inside", async () => {
  const files = project({ "a.txt": "one", "..b": "two" });

  symlinkSync("a.txt", join(files.folder, "link"));
  await files.call("edit_file", { path: join(files.folder, "link"), old_text: "one", new_text: "1" });

  expect(files.read("a.txt")).toBe("1");
  expect(lstatSync(join(files.folder, "link")).isSymbolicLink()).toBe(true);
  expect(await files.call("search_files", { pattern: "two" })).toEqual({ output: "..b:1:two" });
  expect(await files.call("read_file", { path: "..b" })).toEqual({ output: "1\ttwo" });
});

test("a named pipe hangs no tool", async () => {
  const files = project({ "a.txt": "secret" });

  execFileSync("mkfifo", ["pipe", ".gitignore"], { cwd: files.folder });

  for (const name of ["read_file", "search_files", "write_file", "edit_file"]) {
    expect(await files.call(name, { ...anyCall, path: "pipe" })).toEqual({
      output: "pipe is not a regular file.",
      failed: true,
    });
  }

  expect(await files.call("search_files", { pattern: "secret" })).toEqual({ output: "a.txt:1:secret" });
});

test.runIf(process.platform === "linux")(
  "a folder that becomes a link after its path was checked is refused",
  async () => {
    const files = project({ "sub/token": "inside" });
    const [known, deeper] = await Promise.all(["sub/token", "sub/new/file"].map((path) => locate(files.folder, path)));

    writeFileSync(join(files.outside, "token"), "secret");
    rmSync(join(files.folder, "sub"), { recursive: true });
    symlinkSync(files.outside, join(files.folder, "sub"));

    for (const attempt of [
      () => readStoredFile(known.absolute, "sub/token"),
      () => storeFile(known.absolute, "changed", null),
      () => storeFile(deeper.absolute, "changed", null),
      () => createFile(deeper.absolute, Buffer.from("changed")),
    ]) {
      await expect(attempt()).rejects.toThrow("The path changed while it was being opened.");
    }

    expect(readdirSync(files.outside).sort()).toEqual(["project", "token"]);
    expect(files.read("../token")).toBe("secret");
  },
);
