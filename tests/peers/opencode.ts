import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/repository.ts";
import { peer } from "./programs.ts";

export const opencode = peer("opencode", "WARDROOM_OPENCODE");

const ONLINE_FEATURES = [
  "AUTOUPDATE",
  "MODELS_FETCH",
  "DEFAULT_PLUGINS",
  "LSP_DOWNLOAD",
  "CLAUDE_CODE",
  "EXTERNAL_SKILLS",
  "PROJECT_CONFIG",
];

/** The environment for an opencode that stays offline, takes no snapshots and uses this model. */
export function offlineOpencode(baseURL: string, permission: "ask" | "allow"): Record<string, string> {
  const home = scratchFolder();
  const folder = join(home, ".config/opencode");
  const save = (name: string, value: object) => writeFileSync(join(folder, name), JSON.stringify(value));
  const plugin = { dependencies: { "@opencode-ai/plugin": "*" } };
  const models = { m: { tool_call: true, limit: { context: 1_000_000, output: 8192 } } };

  // It installs its plugin package unless that seems to be there.
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  save("package.json", plugin);
  save("package-lock.json", { packages: { "": plugin } });
  save("opencode.json", {
    ...{ autoupdate: false, share: "disabled", lsp: false, formatter: false, snapshot: false },
    enabled_providers: ["scripted"],
    model: "scripted/m",
    small_model: "scripted/m",
    provider: { scripted: { npm: "@ai-sdk/openai-compatible", options: { baseURL, apiKey: "x" }, models } },
    permission: { edit: permission, bash: permission },
  });

  return {
    HOME: home,
    OPENCODE_PURE: "1",
    npm_config_offline: "true",
    ...Object.fromEntries(ONLINE_FEATURES.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
  };
}
