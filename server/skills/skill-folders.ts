import { readdir, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { filesUnder, readThroughLinks } from "../../git-engine/committed-files.ts";
import { FileRefusal, locate, nullIfMissing, readStoredFile } from "../agents/tools/file-access.ts";
import { walkFiles } from "../agents/tools/file-walk.ts";
import { limits } from "../limits.ts";

export const SKILL_FILE = "SKILL.md";

const REPOSITORY_FOLDERS = [".agents/skills", ".claude/skills"];

/** A folder with a SKILL.md, on disk or in a commit. */
export interface SkillFolder {
  path: string;
  files(signal: AbortSignal): Promise<string[]>;
  /** A file of this folder, and of no other. */
  read(file: string): Promise<Buffer>;
}

export async function foldersOnDisk(parent: string): Promise<SkillFolder[]> {
  const paths = ((await readdir(parent).catch(nullIfMissing)) ?? []).sort().map((name) => join(parent, name));
  const skillFiles = await Promise.all(paths.map((path) => stat(join(path, SKILL_FILE)).catch(() => null)));

  return paths
    .filter((_path, index) => skillFiles[index])
    .map((path) => ({
      path,
      async files(signal) {
        const files: string[] = [];

        for await (const file of walkFiles(await locate(path, "."), undefined, signal)) files.push(file);

        return files;
      },
      read: async (file) => (await readStoredFile((await locate(path, file)).absolute, file)).bytes,
    }));
}

export async function foldersInCommit(root: string, commit: string): Promise<SkillFolder[]> {
  const all = await filesUnder(root, commit, REPOSITORY_FOLDERS);

  return all
    .filter((file) => posix.basename(file) === SKILL_FILE)
    .map((file) => posix.dirname(file))
    .filter((path) => REPOSITORY_FOLDERS.includes(posix.dirname(path)))
    .map((path) => {
      const files = all.filter((file) => file.startsWith(`${path}/`)).map((file) => file.slice(path.length + 1));

      async function read(file: string): Promise<Buffer> {
        const content = files.includes(posix.normalize(file))
          ? await readThroughLinks(root, commit, posix.join(path, file), limits.maxEditedFileBytes)
          : null;

        if (!content) throw new FileRefusal(`This skill has no file ${file}.`);
        if (content.truncated) throw new FileRefusal(`${file} has more than ${limits.maxEditedFileBytes} bytes.`);

        return content.bytes;
      }

      return { path, files: async () => files, read };
    });
}
