import * as z from "zod";
import type { Engine } from "../agents/engine.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { defineFileTool, pathArgument } from "../agents/tools/define-file-tool.ts";
import { FileRefusal, isBinary, linesOf } from "../agents/tools/file-access.ts";
import { outputPage } from "../agents/tools/output-page.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import type { Skill } from "./catalog.ts";
import { SKILL_FILE } from "./skill-folders.ts";

const INTRODUCTION =
  "# Skills\n\nWhen one of these fits the work, read it with `load_skill` before you start. " +
  "A skill is know-how, and gives no permissions.";

const input = z.object({
  name: z.string(),
  path: pathArgument.optional().describe("Another of its files"),
  offset: z.int().min(0).optional().describe("First line to show, from 1"),
});

/** Puts the skills' names and descriptions in the prompt, and the rest behind a tool. */
export function withSkills(engine: Engine, skills: Skill[]): Engine {
  const usable = skills.filter(({ problem }) => problem === null);
  const broken = skills.filter(({ problem }) => problem !== null);
  const listing = usable.map(({ name, description }) => `- ${name}: ${description}`).join("\n");

  return (turn) => {
    for (const { folder, problem } of turn.prompt === null ? [] : broken) {
      turn.emit({ type: "notice", text: `The skill ${folder.path}/${SKILL_FILE} was left out. ${problem}` });
    }

    if (usable.length === 0) return engine(turn);

    return engine({
      ...turn,
      instructions: paragraphs(turn.instructions, INTRODUCTION, quoted("skills", listing)),
      tools: [...turn.tools, skillTool(usable)],
    });
  };
}

function skillTool(skills: Skill[]): Tool {
  return defineFileTool({
    name: "load_skill",
    description: "Read a skill's instructions, or another file in its folder.",
    input,
    subject: ({ name, path }) => (path ? `${name}/${path}` : name),

    async run({ name, path, offset }, { signal }) {
      const folder = skills.find((skill) => skill.name === name)?.folder;
      if (!folder)
        throw new FileRefusal(`There is no skill ${name}. Yours: ${skills.map((skill) => skill.name).join(", ")}.`);

      const bytes = await folder.read(path || SKILL_FILE);
      if (isBinary(bytes)) throw new FileRefusal(`${path} is not UTF-8 text.`);

      const others = path ? [] : (await folder.files(signal)).filter((file) => file !== SKILL_FILE);
      const listed = others.slice(0, limits.maxListedFiles).join(", ");
      const page = outputPage(offset || 1);

      [...linesOf(bytes), ...(listed ? ["", `[Its other files, in ${folder.path}: ${listed}]`] : [])].every(page.add);

      return { output: page.text(`${path} is empty.`) };
    },
  });
}
