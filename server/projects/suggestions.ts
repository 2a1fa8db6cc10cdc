import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import { messageOf } from "../errors.ts";

export interface CommandSuggestion {
  command: string;
  /** The file that it was read from. */
  source: string;
}

export interface Suggestions {
  setup: CommandSuggestion | null;
  checks: CommandSuggestion[];
  warnings: string[];
}

/** The files at the top of a repository. */
export interface TopFiles {
  names: ReadonlySet<string>;
  read(name: string): Promise<Uint8Array>;
}

type Commands = { setup: string | null; checks: string[] };

const readers: Record<string, (text: string, names: ReadonlySet<string>) => Commands> = {
  "package.json": nodeCommands,
  "pyproject.toml": pythonCommands,
  "Cargo.toml": () => ({ setup: "cargo fetch", checks: ["cargo test"] }),
  "go.mod": () => ({ setup: "go mod download", checks: ["go vet ./...", "go test ./..."] }),
  Makefile: makeCommands,
  makefile: makeCommands,
  GNUmakefile: makeCommands,
};

/** Guesses set-up and checks for the user to confirm. Nothing is run. */
export async function suggestCommands({ names, read }: TopFiles): Promise<Suggestions> {
  const setups: CommandSuggestion[] = [];
  const checks: CommandSuggestion[] = [];
  const warnings: string[] = [];

  for (const [source, commandsOf] of Object.entries(readers).filter(([name]) => names.has(name))) {
    try {
      const commands = commandsOf(new TextDecoder("utf-8", { fatal: true }).decode(await read(source)), names);
      if (commands.setup) setups.push({ command: commands.setup, source });
      checks.push(...commands.checks.map((command) => ({ command, source })));
    } catch (error) {
      warnings.push(
        `${source} could not be read: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
      );
    }
  }

  const setup = {
    command: setups.map(({ command }) => command).join(" && "),
    source: setups.map(({ source }) => source).join(", "),
  };

  return { setup: setups.length > 0 ? setup : null, checks, warnings };
}

const anyTable = z.record(z.string(), z.unknown()).default({});
const packageJson = z.object({ scripts: anyTable, dependencies: anyTable, devDependencies: anyTable });

// None of these may rewrite its lock file: set-up that changes a tracked file voids the checks.
const NODE_MANAGERS = [
  { lock: "pnpm-lock.yaml", name: "pnpm", install: "pnpm install --frozen-lockfile" },
  { lock: "yarn.lock", name: "yarn", install: "yarn install --frozen-lockfile" },
  { lock: "bun.lock", name: "bun", install: "bun install --frozen-lockfile" },
  { lock: "bun.lockb", name: "bun", install: "bun install --frozen-lockfile" },
  { lock: "package-lock.json", name: "npm", install: "npm ci" },
];

function nodeCommands(text: string, names: ReadonlySet<string>): Commands {
  const { scripts, dependencies, devDependencies } = packageJson.parse(JSON.parse(text));
  const manager = NODE_MANAGERS.find(({ lock }) => names.has(lock));
  const hasPackages = Object.keys({ ...dependencies, ...devDependencies }).length > 0;
  const name = manager?.name ?? "npm";

  const checks = ["lint", "typecheck", "test"]
    .filter((script) => typeof scripts[script] === "string" && !String(scripts[script]).includes("no test specified"))
    .map((script) => (script === "test" && name !== "bun" ? `${name} test` : `${name} run ${script}`));

  return { setup: manager?.install ?? (hasPackages ? "npm install --no-package-lock" : null), checks };
}

function pythonCommands(text: string, names: ReadonlySet<string>): Commands {
  const { tool } = z.object({ tool: anyTable }).parse(parseToml(text));
  const usesPytest = text.includes("pytest");
  const hasTests = usesPytest || names.has("tests") || names.has("test");
  const test = usesPytest ? "python -m pytest" : "python -m unittest discover";

  if (names.has("uv.lock") || names.has("poetry.lock")) {
    const [manager, setup] = names.has("uv.lock") ? ["uv", "uv sync --frozen"] : ["poetry", "poetry install"];
    const commands = [tool.ruff && "ruff check .", tool.mypy && "mypy .", hasTests && test].filter(Boolean);
    return { setup, checks: commands.map((command) => `${manager} run ${command}`) };
  }

  return {
    setup: `python3 -m venv .venv && .venv/bin/pip install -e .${usesPytest ? " pytest" : ""}`,
    checks: hasTests ? [`.venv/bin/${test}`] : [],
  };
}

function makeCommands(text: string): Commands {
  const targets = [...text.matchAll(/^([\w. -]+)::?(?![:=])/gm)].flatMap(([, names = ""]) => names.split(" "));

  return {
    setup: null,
    checks: ["lint", "check", "test"].filter((name) => targets.includes(name)).map((name) => `make ${name}`),
  };
}
