import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { FIXED_SUM, sumProject } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { printedLink } from "../support/servers.ts";
import { scriptedTeam } from "../support/workspace.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// `npm run` passes this project's settings on through the environment, and a user has none of them.
const environment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(WARDROOM_|XDG_|NODE_ENV$|npm_config_local_prefix$)/.test(name)),
);
const run = execa({ env: environment, extendEnv: false, stdin: "ignore" });

async function tarball() {
  const folder = scratchFolder();
  await run({ cwd: ROOT })`npm pack --pack-destination ${folder}`;

  return join(folder, readdirSync(folder)[0]);
}

/** The files as they are now, committed or not, as a repository of their own. */
async function gitUrl() {
  const { stdout } = await run({ cwd: ROOT })`git ls-files -z --cached --others --exclude-standard`;
  const repository = createRepository({}, { commit: false });

  for (const file of stdout.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository.path, file));
  }
  repository.commit({});

  return `git+file://${repository.path}`;
}

test.for([
  ["a tarball", tarball],
  ["a Git URL", gitUrl],
])("installed from %s into an empty folder, it serves the workspace and merges a change", async ([, source]) => {
  const folder = scratchFolder();
  await run({ cwd: folder })`npm install --prefix ${folder} --prefer-offline --no-audit --no-fund ${await source()}`;

  const licences = readFileSync(join(folder, "node_modules/wardroom/dist/THIRD-PARTY-LICENCES.txt"), "utf8");
  for (const name of ["graphql-yoga", "solid-js", "@fontsource-variable/inter"])
    expect(licences).toContain(`=\n${name} `);
  expect(licences).toContain("\nmonaco-editor ");

  const home = scratchFolder();
  const model = await scriptedTeam();
  const wardroom = run({ env: { ...environment, ...model.env, HOME: home }, cwd: folder });
  const bin = join(folder, "node_modules/.bin/wardroom");

  const server = wardroom({ reject: false })`${bin} serve --port 0 --no-open`;
  onTestFinished(async () => {
    server.kill();
    await server;
  });
  const link = await printedLink(server);

  const page = await (await fetch(link.origin)).text();
  const assets = [...page.matchAll(/(?:src|href)="(\/assets\/[^"]+)"/g)].map(([, path]) => path);
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const path of assets) expect((await fetch(link.origin + path)).status).toBe(200);

  const repository = createRepository(sumProject);
  const { stdout } =
    await wardroom`${bin} run ${"Fix sum"} --repo ${repository.path} --check ${"node test.js"} --merge --json`;
  expect(JSON.parse(stdout)).toMatchObject({ status: "merged", commit: repository.head() });
  expect(repository.read("sum.js")).toBe(FIXED_SUM);

  const dataHome = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  expect(existsSync(join(home, dataHome, "wardroom/wardroom.db"))).toBe(true);
});
