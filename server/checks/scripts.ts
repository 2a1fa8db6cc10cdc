import { posix } from "node:path";

/** The files from which a program takes what it will run, by their name in any folder. */
const SCRIPT_FILES: [programs: RegExp, files: RegExp][] = [
  [
    /^(npm|npx|pnpm|yarn|bun|bunx)$/,
    /^(package\.json|\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.cjs|bunfig\.toml|(vite|vitest|jest|playwright)\.config\.\w+)$/,
  ],
  [/^deno$/, /^(deno\.jsonc?|package\.json)$/],
  [
    /^(python[\d.]*|pip[\d.]*|pytest|uv|poetry|tox|nox|hatch)$/,
    /^(pyproject\.toml|setup\.(py|cfg)|tox\.ini|pytest\.ini|conftest\.py|noxfile\.py|requirements.*\.txt)$/,
  ],
  [/^cargo$/, /^(Cargo\.toml|build\.rs)$/],
  [/^go$/, /^go\.(mod|work)$/],
  [/^g?make$/, /^(GNUmakefile|[Mm]akefile|.+\.mk)$/],
  [/^(cmake|ctest)$/, /^(CMakeLists\.txt|.+\.cmake)$/],
  [/^just$/, /^\.?[Jj]ustfile$/],
  [/^(bundle|rake)$/, /^(Gemfile|Rakefile|.+\.gemspec)$/],
  [/^gradlew?$/, /^(.+\.gradle(\.kts)?|gradle-wrapper\.(jar|properties))$/],
  [/^mvnw?$/, /^pom\.xml$/],
  [/^composer$/, /^composer\.json$/],
];

/** Quoted text, or a run of characters that the shell does not part. */
const WORD = /"([^"]*)"|'([^']*)'|([^\s"'`;&|()<>=]+)/g;

/**
 * Those of the paths that say what the commands do: the files that they name, and their programs' manifests.
 * It cannot see what such a script goes on to load.
 */
export function scriptsAmong(paths: readonly string[], commands: readonly string[]): string[] {
  const words = commands.flatMap(wordsOf);
  const programs = words.map((word) => posix.basename(word));
  const manifests = SCRIPT_FILES.filter(([pattern]) => programs.some((program) => pattern.test(program)));

  // A command may have changed folder first, so a word also names a file further down.
  const isNamed = (path: string) => words.some((word) => path === word || path.endsWith(`/${word}`));

  return paths.filter((path) => isNamed(path) || manifests.some(([, files]) => files.test(posix.basename(path))));
}

function wordsOf(command: string): string[] {
  return [...command.matchAll(WORD)].flatMap(([, double, single, bare]) => {
    const quoted = double ?? single;

    // Quoted text is a path with spaces, or a command for another shell.
    return quoted === undefined ? [posix.normalize(bare ?? "")] : [posix.normalize(quoted), ...wordsOf(quoted)];
  });
}
