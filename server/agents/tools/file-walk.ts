import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import ignore, { type Ignore } from "ignore";
import picomatch from "picomatch";
import { limits } from "../../limits.ts";
import { FileRefusal, isGitName, linesOf, type Place, readStoredFile } from "./file-access.ts";
import { guardMatching } from "./pattern-guard.ts";

/** One .gitignore, and the folder that holds it as a prefix of paths from the root. */
interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

/**
 * The files at or under a place, in order, as paths from the root. It follows no link and leaves out what is ignored,
 * unless the place itself is: whoever names node_modules/x wants to see it.
 */
export async function* walkFiles(start: Place, glob: string | undefined, signal: AbortSignal): AsyncGenerator<string> {
  const deadline = performance.now() + limits.fileSearchMs;
  const startPrefix = start.relative && `${start.relative}/`;
  const isWanted = globMatcher(glob, startPrefix);

  async function* walk(prefix: string, inherited: IgnoreFile[]): AsyncGenerator<string> {
    const entries = await readdir(join(start.root, prefix), { withFileTypes: true }).catch(noneIfUnreadable);
    const hasRules = entries.some((entry) => entry.name === ".gitignore");
    const ignoreFiles = hasRules ? [...inherited, ...(await readIgnoreFile(start.root, prefix))] : inherited;
    const paths = entries
      .filter((entry) => !isGitName(entry.name))
      .map((entry) => `${prefix}${entry.name}${entry.isDirectory() ? "/" : ""}`)
      .sort();
    const shown = guardMatching("The glob, or a .gitignore rule,", () =>
      paths.filter((path) => !isIgnored(ignoreFiles, path) && (path.endsWith("/") || isWanted(path))),
    );

    for (const path of shown) {
      signal.throwIfAborted();

      if (performance.now() > deadline) {
        throw new FileRefusal(`This took over ${limits.fileSearchMs / 1000} seconds. Narrow it with path or glob.`);
      }

      yield* path.endsWith("/") ? walk(path, ignoreFiles) : [path];
    }
  }

  if ((await stat(start.absolute)).isDirectory()) {
    yield* walk(startPrefix, await ignoreFilesAbove(start));
  } else {
    yield start.relative;
  }
}

function globMatcher(glob: string | undefined, startPrefix: string): (path: string) => boolean {
  if (!glob) {
    return () => true;
  }

  const matches = guardMatching("The glob", () => picomatch(glob, { dot: true }));

  // Models write globs from the root and from the folder that they named alike.
  return (path) =>
    glob.includes("/") ? matches(path) || matches(path.slice(startPrefix.length)) : matches(basename(path));
}

async function ignoreFilesAbove(start: Place): Promise<IgnoreFile[]> {
  let ignoreFiles: IgnoreFile[] = [];
  let prefix = "";

  for (const name of start.relative.split("/").filter(Boolean)) {
    ignoreFiles.push(...(await readIgnoreFile(start.root, prefix)));
    prefix += `${name}/`;

    if (guardMatching("A .gitignore rule", () => isIgnored(ignoreFiles, prefix))) {
      ignoreFiles = [];
    }
  }

  return ignoreFiles;
}

async function readIgnoreFile(root: string, prefix: string): Promise<IgnoreFile[]> {
  const path = `${prefix}.gitignore`;

  return readStoredFile(join(root, path), path).then(
    ({ bytes }) => [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(linesOf(bytes)) }],
    noneIfUnreadable,
  );
}

/** As in Git, the nearest file with a rule for the path decides. */
function isIgnored(ignoreFiles: IgnoreFile[], path: string): boolean {
  const verdicts = ignoreFiles.map(({ prefix, rules }) => rules.test(path.slice(prefix.length)));

  return verdicts.findLast((verdict) => verdict.ignored || verdict.unignored)?.ignored ?? false;
}

/** One link, socket or closed folder does not spoil a whole search. */
export function noneIfUnreadable(error: NodeJS.ErrnoException): never[] {
  if (error instanceof FileRefusal || ["ENOENT", "EACCES", "ELOOP", "ENXIO", "EOPNOTSUPP"].includes(error.code ?? "")) {
    return [];
  }

  throw error;
}
