import { devNull } from "node:os";
import { delimiter, dirname, isAbsolute } from "node:path";

export type Settings = Record<string, string>;

/** Where Git runs. With `gitDir` given, whatever `.git` holds in that folder is ignored. */
export interface Place {
  path: string;
  gitDir?: string;
  config?: Settings;
  variables?: Settings;
}

const fixedConfig: Settings = {
  "core.hooksPath": devNull,
  "core.fsmonitor": "false",
  "core.quotePath": "false",
  "core.safecrlf": "false",
  // Callers record commits durably, so the commits must survive a power cut too.
  "core.fsync": "loose-object,reference",
  "core.fsyncMethod": "batch",
  "color.ui": "false",
  "commit.gpgSign": "false",
  "diff.suppressBlankEmpty": "false",
  "i18n.commitEncoding": "UTF-8",
  "gc.auto": "0",
  "maintenance.auto": "false",
  "submodule.recurse": "false",
};

const fixedVariables: Settings = {
  LC_ALL: "C",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  // Git, its credential manager and SSH each have their own way to ask for a password.
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS: "false",
  SSH_ASKPASS_REQUIRE: "force",
};

const steersGit = /^(GIT_.*|EDITOR|VISUAL|PAGER|PREFIX)$/i;

/** These say who the user is and how their Git is installed, not which repository to work on. */
const describesUser =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|(AUTHOR|COMMITTER)_(NAME|EMAIL)|EXEC_PATH|SSH|SSH_COMMAND|SSL_.*)$/;

/** The folders of PATH but for those such as "./bin", which would find an agent's program in its worktree. */
export function trustedPath(): string[] | undefined {
  return process.env.PATH?.split(delimiter).filter((folder) => isAbsolute(folder));
}

/** The whole environment of one Git command, and the names of the settings that it overrides. */
export function gitEnvironment(place: Place): { variables: Settings; configKeys: string[] } {
  const inherited = Object.entries(process.env).filter(([name]) => !steersGit.test(name) || describesUser.test(name));
  const config = Object.entries({ ...fixedConfig, ...place.config });

  // Unlike `-c`, these variables can carry a key that contains "=", as a branch's name may.
  const configVariables = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);

  const variables = {
    ...Object.fromEntries([...inherited, ...configVariables]),
    ...fixedVariables,
    PATH: trustedPath()?.join(delimiter),
    GIT_CONFIG_COUNT: String(config.length),
    // A folder that has lost its repository must not be taken for the one around it.
    GIT_CEILING_DIRECTORIES: dirname(place.path),
    ...(place.gitDir && { GIT_DIR: place.gitDir, GIT_WORK_TREE: place.path }),
    ...place.variables,
  };

  return { variables, configKeys: config.map(([key]) => key) };
}
