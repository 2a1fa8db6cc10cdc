import * as z from "zod";
import { parseSent, storable } from "../agents/tools/define-tool.ts";
import { ExpectedError } from "../errors.ts";
import { limits } from "../limits.ts";
import { speakersOf } from "../rooms/queries.ts";
import type { Reader } from "../store/transaction.ts";
import type { Request } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import { freezeConfiguration } from "../tasks/create.ts";
import { type Opening, openingsIn } from "./staffing.ts";

const words = (maxChars: number) => z.string().trim().min(1).max(maxChars);

const taskSchema = z.object({
  title: words(limits.maxNameChars),
  goal: words(limits.maxPlannedGoalChars).describe("What to change, and how to tell that it is done"),
  project: z.int().describe("A project's id"),
  member: z.int().describe("A developer's id"),
  after: z.array(z.int()).nullish().describe("Earlier tasks of this plan that it builds on, counted from 1"),
});

/** One flat object, because many models and grammars cannot follow a union. */
export const planSchema = z.object({
  kind: z.enum(["answer", "discuss", "clarify", "tasks"]),
  text: z
    .string()
    .trim()
    .max(limits.maxPlanTextChars)
    .nullish()
    .describe("The answer, the question, or a line on the plan"),
  choices: z.array(words(limits.maxNameChars)).max(limits.maxQuestionChoices).nullish().describe("For clarify"),
  speakers: z.array(z.int()).max(limits.maxMembers).nullish().describe("For discuss: members' ids"),
  tasks: z.array(taskSchema).max(limits.maxPlannedTasks).nullish(),
});

type PlannedTask = z.output<typeof taskSchema>;

export type TaskPlan = { kind: "tasks"; text: string; tasks: PlannedTask[] };

export type Plan =
  | { kind: "answer"; text: string }
  | { kind: "discuss"; speakers: number[] }
  | { kind: "clarify"; text: string; choices: string[] }
  | TaskPlan;

/** The plan, or all that is wrong with it, in words that a planner can act on. */
export function validatePlan(reader: Reader, request: Request, submission: unknown): Plan | { problems: string[] } {
  const parsed = parseSent(storable(planSchema), submission);
  if (!parsed.success)
    return { problems: parsed.error.issues.map(({ path, message }) => `${path.join(".") || "plan"}: ${message}`) };

  const { kind, text, choices, speakers, tasks } = parsed.data;
  const plan = { kind, text: text ?? "", choices: [...new Set(choices)], speakers: speakers ?? [], tasks: tasks ?? [] };
  const problems = [
    ...(kind !== "tasks" && plan.tasks.length > 0 ? [`tasks: only the kind "tasks" has any.`] : []),
    ...problemsOf(reader, request, plan),
  ];

  return problems.length > 0 ? { problems } : plan;
}

function problemsOf(reader: Reader, request: Request, plan: Plan): string[] {
  const room = Rooms.get(reader, request.roomId);

  switch (plan.kind) {
    case "answer":
    case "clarify":
      return plan.text === "" ? [`text: the kind "${plan.kind}" needs it.`] : [];
    case "discuss": {
      const able = speakersOf(reader, room).map(({ id }) => id);
      return plan.speakers
        .filter((id) => !able.includes(id))
        .map((id) => `speakers: ${id} is not one of the members who may discuss, which are ${able.join(", ")}.`);
    }
    case "tasks": {
      if (plan.tasks.length === 0) return ["tasks: give at least one."];

      const openings = openingsIn(reader, room, request.bounds.projectId);
      return plan.tasks.flatMap((task, index) =>
        [...orderProblems(task, index), ...staffingProblems(reader, request, openings, task)].map(
          (problem) => `Task ${index + 1}: ${problem}`,
        ),
      );
    }
  }
}

/** A task builds only on earlier ones, so a plan has no cycle. */
function orderProblems({ after }: PlannedTask, index: number): string[] {
  return (after ?? [])
    .filter((place) => place < 1 || place > index)
    .map((place) => `"after" names ${place}, which is not an earlier task of this plan.`);
}

function staffingProblems(reader: Reader, request: Request, openings: Opening[], task: PlannedTask): string[] {
  const opening = openings.find(({ project }) => project.id === task.project);
  if (!opening) return [`${task.project} is not one of the projects listed.`];

  const { project, developers } = opening;
  const developer = developers.find(({ id }) => id === task.member);
  if (!developer) {
    // The room may have changed since the planner was told of it.
    const able = developers.map(({ id, name }) => `${id} (${name})`).join(", ") || "nobody";

    return [`${task.member} is not one of the developers of ${project.name}, which now has ${able}.`];
  }

  return refusalOf(() => freezeConfiguration(reader, Rooms.get(reader, request.roomId), project, { developer }));
}

function refusalOf(attempt: () => unknown): string[] {
  try {
    attempt();
    return [];
  } catch (error) {
    if (error instanceof ExpectedError) return [error.message];
    throw error;
  }
}
