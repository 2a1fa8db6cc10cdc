import { basename } from "node:path";
import { RepositoryError } from "../../git-engine/errors.ts";
import { messageOf } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { parseFrontMatter } from "./front-matter.ts";
import { foldersInCommit, foldersOnDisk, SKILL_FILE, type SkillFolder } from "./skill-folders.ts";

export interface Skill {
  name: string;
  description: string;
  folder: SkillFolder;
  /** Null for one of the workspace's. */
  projectId: number | null;
  /** Why it cannot be used. */
  problem: string | null;
}

/** The skills for work that starts at a commit. A project's takes the place of the workspace's of the same name. */
export async function skillsAt({ folders }: Services, project: Project, commit: string): Promise<Skill[]> {
  const ours = await readSkills(await foldersOnDisk(folders.skills), null);
  const theirs = await readSkills(await foldersInCommit(project.path, commit), project.id);
  const isReplaced = (skill: Skill) => theirs.some(({ name, problem }) => name === skill.name && problem === null);

  return [...ours.filter((skill) => !isReplaced(skill)), ...theirs];
}

/** The workspace's skills, then each project's on its default branch. */
export async function allSkills({ folders, store }: Services): Promise<Skill[]> {
  const skills = await readSkills(await foldersOnDisk(folders.skills), null);

  for (const { id, path, defaultBranch } of Projects.where(store, undefined)) {
    const found = await foldersInCommit(path, `refs/heads/${defaultBranch}`).catch(noneIfUnreachable);

    skills.push(...(await readSkills(found, id)));
  }

  return skills;
}

/** A project that has moved says so on its own page, and must not hide the others' skills. */
function noneIfUnreachable(error: unknown): never[] {
  if (error instanceof RepositoryError) return [];

  throw error;
}

async function readSkills(folders: SkillFolder[], projectId: number | null): Promise<Skill[]> {
  const skills: Skill[] = [];

  for (const [index, folder] of folders.entries()) {
    const skill = { name: basename(folder.path), description: "", folder, projectId, problem: null };

    if (index >= limits.maxSkills) {
      skills.push({ ...skill, problem: `Only the first ${limits.maxSkills} skills of one place are read.` });
      continue;
    }

    try {
      const stated = await parseFrontMatter(await folder.read(SKILL_FILE));
      const twin = skills.find(({ name, problem }) => name === (stated.name ?? skill.name) && problem === null);

      skills.push({ ...skill, ...stated, problem: twin ? `${twin.folder.path} has the same name.` : null });
    } catch (error) {
      skills.push({ ...skill, problem: messageOf(error) });
    }
  }

  return skills;
}
