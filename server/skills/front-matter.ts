import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { ExpectedError, messageOf } from "../errors.ts";
import { limits } from "../limits.ts";

const FRONT_MATTER = /^---[ \t]*\n(.*?\n)?---[ \t]*(?:\n|$)/s;

const fields = z.object(
  {
    name: z
      .string("Its name must be text.")
      .trim()
      .regex(/^\P{Cc}+$/u, "Its name must be one line.")
      .max(limits.maxNameChars, `Its name is longer than ${limits.maxNameChars} characters.`)
      .optional(),
    description: z
      .string("Its front matter needs a description.")
      .trim()
      .min(1, "Its description is empty.")
      .max(
        limits.maxSkillDescriptionChars,
        `Its description is longer than ${limits.maxSkillDescriptionChars} characters.`,
      ),
  },
  "Its front matter must be fields, such as “description: …”.",
);

/** What a SKILL.md says of itself. An ExpectedError says why it cannot be used. */
export async function parseFrontMatter(bytes: Buffer): Promise<z.output<typeof fields>> {
  if (bytes.includes(0) || !isUtf8(bytes)) throw new ExpectedError("It is not UTF-8 text. Save it as UTF-8.");

  const match = FRONT_MATTER.exec(new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n").trimStart());
  if (!match) throw new ExpectedError("It must start with front matter between two lines of ---.");

  const parsed = fields.safeParse(await parseYaml(match[1] ?? ""));
  if (!parsed.success) throw new ExpectedError(parsed.error.issues.map(({ message }) => message).join(" "));

  return { ...parsed.data, description: parsed.data.description.replace(/\s+/g, " ") };
}

async function parseYaml(text: string): Promise<unknown> {
  // It is CommonJS, so in the bundle it has only a default export.
  const { default: yaml } = await import("yaml");

  try {
    // The line break stands for the opening ---, so that an error's line number is the file's.
    return yaml.parse(`\n${text}`, { logLevel: "error" });
  } catch (error) {
    throw new ExpectedError(`Its front matter is not valid YAML: ${messageOf(error).split(":\n")[0]}.`);
  }
}
