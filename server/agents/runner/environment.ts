import { delimiter } from "node:path";
import { trustedPath } from "../../../git-engine/environment.ts";

/** These would point a command's Git at the repository from which Wardroom was started. */
const GIT_LOCATION =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|GRAFT_FILE|SHALLOW_FILE|CONFIG|CONFIG_PARAMETERS)$/;

/** `npm start` describes Wardroom's own package in these, and another project's npm would believe them. */
const NPM_SCRIPT = /^(npm_.*|INIT_CWD|NODE|COLOR)$/;
const NPM_SCRIPT_PATH = /\/(node_modules\/\.bin|node-gyp-bin)\/?$/;

/** How this machine reaches its registry is true for every project. */
const NPM_NETWORK = /^npm_config_(.*registry|.*proxy|cafile|cache|userconfig|\/\/.*)$/;

const FORCED_COLOUR = /^(FORCE_COLOR|CLICOLOR_FORCE)$/;

const NON_INTERACTIVE = {
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_PAGER: "cat",
  GIT_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
};

/** The user's environment, without what is secret or true only of Wardroom itself. */
export function commandEnvironment(hiddenVariables: readonly string[]): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !hiddenVariables.includes(name) && !isOurs(name));
  const path = trustedPath()?.filter((entry) => !NPM_SCRIPT_PATH.test(entry));

  return { ...Object.fromEntries(inherited), ...NON_INTERACTIVE, PATH: path?.join(delimiter) };
}

function isOurs(name: string): boolean {
  return (
    name.startsWith("WARDROOM_") ||
    GIT_LOCATION.test(name) ||
    FORCED_COLOUR.test(name) ||
    (NPM_SCRIPT.test(name) && !NPM_NETWORK.test(name))
  );
}
