import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { configure } from "../engines/fixtures.ts";
import { nodes } from "../support/client.ts";
import { callsOf, developerRequests, noticesOf } from "../support/developer.ts";
import { inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const skill = (name, description, body = "") => `---\nname: ${name}\ndescription: ${description}\n---\n${body}`;
const load = (...inputs) => ({ calls: inputs.map((input) => ({ name: "load_skill", input })) });

function addSkills(workspace, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace.data, "skills", path)), { recursive: true });
    writeFileSync(join(workspace.data, "skills", path), content);
  }
}

test("a developer is told its skills' names, and loads them from the workspace and the base commit", async () => {
  const workspace = await startWorkspace({
    roles: {
      developer: inTurn(
        write(".claude/skills/release/SKILL.md", skill("release", "Rewritten", "Rewritten")),
        load(
          { name: "release" },
          { name: "release", path: "steps/tag.md" },
          { name: "style", path: "words.txt" },
          { name: "style", path: "../withheld/SKILL.md" },
          { name: "release", path: "../../../sum.js" },
          { name: "withheld" },
        ),
      ),
    },
  });
  addSkills(workspace, {
    "style/SKILL.md": skill("style", "House style", "Write plainly."),
    "style/words.txt": "plain",
    "release/SKILL.md": skill("release", "The workspace's way"),
    "withheld/SKILL.md": skill("withheld", "Not for this agent"),
    "broken/SKILL.md": "# No front matter\n",
  });
  await configure(workspace, "Developer", { skills: ["style", "release", "broken"] });

  const { view } = await workspace.settledTask({
    ...sumProject,
    ".claude/skills/release/SKILL.md": skill("release", "Cut a release", "Bump first."),
    ".claude/skills/release/steps/tag.md": "Then tag.",
  });
  const { system } = developerRequests(workspace)[0];

  expect(system).toContain("<skills>\n- style: House style\n- release: Cut a release\n</skills>");
  expect(system).not.toContain("Bump first.");
  expect(callsOf(view).slice(1, 7)).toMatchObject([
    { output: expect.stringMatching(/Bump first\..*other files.*steps\/tag\.md/s) },
    { output: "Then tag." },
    { output: "plain" },
    { status: "FAILED", output: expect.stringContaining("leads outside") },
    { status: "FAILED", output: "This skill has no file ../../../sum.js." },
    { status: "FAILED", output: expect.stringContaining("no skill withheld") },
  ]);
  expect(noticesOf(view)).toEqual([expect.stringMatching(/broken\/SKILL\.md was left out.*front matter/)]);
});

test("the list takes a SKILL.md as editors save it, and says what is wrong with a broken one", async () => {
  const workspace = await startWorkspace();
  await workspace.addProject({ ...sumProject, ".agents/skills/own/SKILL.md": skill("own", "The project's") });
  addSkills(workspace, {
    "a-windows/SKILL.md": "\uFEFF---\r\ndescription: >\r\n  Two\r\n  lines\r\n---\r\nBody\r\n",
    "b-twin/SKILL.md": skill("a-windows", "Again"),
    "c-yaml/SKILL.md": "---\nname: c\ndescription: [open\n---\n",
    "d-bare/SKILL.md": "---\nname: d\n---\n",
    "e-wide/SKILL.md": Buffer.from(skill("e", "E"), "utf16le"),
    "f-latin/SKILL.md": Buffer.from(skill("f", "Café"), "latin1"),
    "g-returns/SKILL.md": "---\rdescription: Old\r---\rBody\r",
    "not-a-skill/README.md": "",
    ".DS_Store": "",
  });

  const { skills } = await workspace.query("{ skills { edges { node { name description problem project { id } } } } }");

  expect(nodes(skills)).toMatchObject([
    { name: "a-windows", description: "Two lines", problem: null, project: null },
    { problem: expect.stringContaining("has the same name") },
    { name: "c-yaml", problem: expect.stringMatching(/not valid YAML.*line \d/) },
    { name: "d-bare", problem: "Its front matter needs a description." },
    { name: "e-wide", problem: expect.stringContaining("UTF-8") },
    { name: "f-latin", problem: expect.stringContaining("UTF-8") },
    { name: "g-returns", description: "Old", problem: null },
    { name: "own", problem: null, project: { id: expect.any(String) } },
  ]);
});
