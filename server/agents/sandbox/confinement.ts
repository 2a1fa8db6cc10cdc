import { existsSync, lutimesSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import type { FilesystemConfig } from "@anthropic-ai/sandbox-runtime";

/** What one command may touch, and the settings that send its tools' writes there. */
export interface Confinement {
  filesystem: FilesystemConfig;
  variables: Record<string, string>;
}

/** Under the user's home folder. */
const CREDENTIALS = [
  ...[".ssh", ".gnupg", ".netrc", ".git-credentials", ".config/git/credentials", ".config/gh", ".config/glab-cli"],
  ...[".aws", ".azure", ".config/gcloud", ".kube", ".docker", ".terraform.d", ".vault-token", ".pgpass"],
  ...[".npmrc", ".pypirc", ".cargo/credentials", ".cargo/credentials.toml", ".gem/credentials"],
  ...[".claude", ".claude.json", ".codex", ".gemini", ".local/share/opencode", ".cache/huggingface/token"],
  ...[".password-store", ".config/op", ".local/share/keyrings", "Library/Keychains", "Library/Cookies"],
  ...[".mozilla", ".config/google-chrome", ".config/chromium"],
  ...["Library/Application Support/Google/Chrome", "Library/Application Support/Firefox"],
  ...[".bash_history", ".zsh_history"],
];

/** Each tool's own variable for where it keeps downloads and build results. */
const CACHES = {
  XDG_CACHE_HOME: "xdg",
  npm_config_cache: "npm",
  npm_config_devdir: "node-gyp",
  PNPM_HOME: "pnpm",
  YARN_CACHE_FOLDER: "yarn",
  YARN_GLOBAL_FOLDER: "yarn-berry",
  BUN_INSTALL_CACHE_DIR: "bun",
  PIP_CACHE_DIR: "pip",
  UV_CACHE_DIR: "uv",
  CARGO_HOME: "cargo",
  GOPATH: "go",
  GOMODCACHE: "go/pkg/mod",
  GOCACHE: "go-build",
};

/**
 * On Linux the library starts two relays to its proxy and does not wait for them, so a quick command would find no
 * network. Nothing else has a TCP socket in a new sandbox, and the counts are far cheaper to read than the list.
 */
const AWAIT_RELAYS = `for ((tries = 0; tries < 2000; tries++)); do
  listening=0
  for counts in /proc/net/sockstat*; do
    while read -r kind _ count _; do [[ $kind = TCP* ]] && ((listening += count)); done < "$counts"
  done
  ((listening >= 2)) && break
  sleep 0.005
done`;

/**
 * Runs inside the sandbox, since the server must not write where a command may have planted a link. The command
 * arrives in a variable, which spares it three rounds of quoting.
 */
export const LAUNCH = `${process.platform === "linux" ? AWAIT_RELAYS : ""}
export TMPDIR="$WARDROOM_TMP"
[ -e "$CARGO_HOME" ] || { mkdir -p "$CARGO_HOME"; ln -s "$WARDROOM_CARGO_CONFIG" "$CARGO_HOME/config.toml"; } 2>/dev/null
set -- "$WARDROOM_COMMAND"
unset WARDROOM_TMP WARDROOM_CARGO_CONFIG WARDROOM_COMMAND
exec bash -c "$1"`;

export function confine(command: string, folder: string, dataFolder: string, openByDefault: string[]): Confinement {
  // A project's worktrees share a scratch folder. Its checks have another, which no developer's command can write.
  const sharers = relative(dataFolder, dirname(folder)).replace(/[^\w-]/g, "_");
  const temporary = join(dataFolder, "scratch", "tmp", sharers);
  const cache = join(dataFolder, "scratch", "cache", sharers);
  const npmrc = join(dataFolder, "scratch", "npmrc");
  // Checkouts lie in a folder named by their project's address, as does a repository that Wardroom made.
  const ownRepository = [join(dataFolder, "projects", basename(dirname(folder)), ".git")].filter(existsSync);
  for (const path of [temporary, cache]) mkdirSync(path, { recursive: true });

  // Its time tells a later start that the cache is still in use.
  lutimesSync(cache, new Date(), new Date());

  return {
    filesystem: {
      denyRead: [dataFolder, ...CREDENTIALS.map((path) => join(homedir(), path))],
      allowRead: [folder, temporary, cache, npmrc, ...ownRepository],
      allowWrite: [folder, temporary, cache],
      // The .git file says where the repository is, and the user's own Git believes it.
      denyWrite: [join(folder, ".git"), ...openByDefault.filter((path) => !path.startsWith("/dev/"))].filter(
        existsSync,
      ),
    },
    variables: {
      ...Object.fromEntries(Object.entries(CACHES).map(([name, path]) => [name, join(cache, path)])),
      npm_config_userconfig: npmrc,
      // These would ask the user about a host that the work does not need.
      npm_config_update_notifier: "false",
      npm_config_audit: "false",
      PIP_DISABLE_PIP_VERSION_CHECK: "1",
      WARDROOM_TMP: temporary,
      WARDROOM_CARGO_CONFIG: join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "config.toml"),
      WARDROOM_COMMAND: command,
    },
  };
}
