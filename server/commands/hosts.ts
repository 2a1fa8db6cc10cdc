import { hostProblem, isHostAllowed, normalHost } from "../agents/sandbox/hosts.ts";
import { InvalidInputError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { WORKSPACE_ID, type Workspace, Workspaces } from "../tables/workspace.ts";

const NPM = ["registry.npmjs.org"];
const PYPI = ["pypi.org", "files.pythonhosted.org"];

/** Where the tool that reads each of these files gets its packages. */
const PACKAGE_HOSTS: Record<string, string[]> = {
  "package.json": NPM,
  "yarn.lock": ["registry.yarnpkg.com"],
  "pyproject.toml": PYPI,
  "requirements.txt": PYPI,
  "setup.py": PYPI,
  "Cargo.toml": ["index.crates.io", "static.crates.io"],
  "go.mod": ["proxy.golang.org", "sum.golang.org"],
  Gemfile: ["rubygems.org", "index.rubygems.org"],
};

export function allowedHosts(reader: Reader): string[] {
  return Workspaces.get(reader, WORKSPACE_ID).allowedHosts;
}

/** The hosts that a repository with these files at its top will need, and that are not allowed yet. */
export function suggestHosts(reader: Reader, names: ReadonlySet<string>): string[] {
  const needed = Object.entries(PACKAGE_HOSTS).flatMap(([name, hosts]) => (names.has(name) ? hosts : []));

  return unallowedHosts(reader, [...new Set(needed)]);
}

export function unallowedHosts(reader: Reader, hosts: readonly string[]): string[] {
  const allowed = allowedHosts(reader);

  return hosts.filter((host) => !isHostAllowed(host, allowed));
}

export function allowHosts(tx: Transaction, typed: readonly string[], field = "hosts"): Workspace {
  const hosts = [...new Set([...allowedHosts(tx), ...typed.map((host) => parseHost(field, host))])].sort();
  if (hosts.length > limits.maxAllowedHosts)
    throw new InvalidInputError(field, `At most ${limits.maxAllowedHosts} hosts can be allowed. Remove some first.`);

  return Workspaces.update(tx, WORKSPACE_ID, { allowedHosts: hosts }, "workspace.updated");
}

export function disallowHost(tx: Transaction, typed: string): Workspace {
  const host = parseHost("host", typed);
  const allowed = allowedHosts(tx);
  if (!allowed.includes(host)) throw new InvalidInputError("host", `${host} is not among the allowed hosts.`);

  const rest = allowed.filter((entry) => entry !== host);

  return Workspaces.update(tx, WORKSPACE_ID, { allowedHosts: rest }, "workspace.updated");
}

/** Takes a host as people paste it, which is often a whole URL. */
function parseHost(field: string, typed: string): string {
  const text = typed.trim();
  const host = normalHost(/^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).hostname : text);

  const problem = hostProblem(host);
  if (problem) throw new InvalidInputError(field, `“${text.slice(0, limits.maxNameChars)}” ${problem}.`);

  return host;
}
