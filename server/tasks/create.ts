import { and, eq } from "drizzle-orm";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { requireActive } from "../projects/archive.ts";
import { parseCheckCommands } from "../projects/commands.ts";
import { memberInRole, projectsOfRoom } from "../rooms/queries.ts";
import { titleOf } from "../rooms/title.ts";
import { nextNumber } from "../store/numbering.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import type { Request } from "../tables/requests.ts";
import { type Member, type Room, Rooms } from "../tables/rooms.ts";
import { type Task, type TaskConfiguration, Tasks, taskMessages, tasks } from "../tables/tasks.ts";
import { profileOf } from "../team/profiles.ts";
import { chooseDeveloper } from "./assignment.ts";
import { linkDependencies, requireDependencies, startWhenReady } from "./dependency-links.ts";
import { postTaskMessage } from "./messages.ts";
import { linkRevision, requireRevisable } from "./revisions.ts";
import { announceSources, issueTitleFor, requireSources, type Sources } from "./sources.ts";

export interface TaskOptions extends Partial<Sources> {
  /** May be left out in a room with one project. */
  projectId?: number | null;
  targetBranch?: string | null;
  /** The least busy developer, unless given. */
  memberId?: number | null;
  dependsOn?: number[] | null;
  /** An unmerged pull request, from whose work it starts. */
  revises?: number | null;
  /** Run besides the project's own. */
  checkCommands?: string[] | null;
  allowCommands?: boolean | null;
  /** A planner's wording of this part of the request. */
  planned?: { title: string; goal: string };
}

/** Makes a task of the user's message, with its settings frozen, and queues it. */
export function createTask(tx: Transaction, request: Request, source: Message, options: TaskOptions): Task {
  const room = Rooms.get(tx, source.roomId);
  const project = chooseProject(tx, room, options.projectId ?? null);
  requireActive(project);

  const developer = chooseDeveloper(tx, room, project.id, options.memberId ?? null);
  const configuration = freezeConfiguration(tx, room, project, { ...options, developer });

  const dependencies = requireDependencies(tx, options.dependsOn ?? []);
  const revised = requireRevisable(tx, project.id, options);
  const sources = requireSources(tx, project, options, revised?.task);

  const given = options.planned?.title ?? issueTitleFor(tx, sources, source.body);
  const lead = options.planned
    ? `${options.planned.goal}\n\n**The user's request, of which this task is a part:**\n\n`
    : "";

  const task = Tasks.create(
    tx,
    {
      projectId: project.id,
      number: nextNumber(tx, tasks, project.id),
      roomId: room.id,
      memberId: configuration.developer.memberId,
      sourceMessageId: source.id,
      ...sources,
      requestId: request.id,
      title: given ? titleOf(given, Infinity) : titleOf(source.body),
      goal: lead + source.body,
      plannedChars: lead.length,
      attachmentIds: source.attachmentIds,
      state: "QUEUED",
      stage: "PREPARE",
      targetBranch: requireText(
        "targetBranch",
        options.targetBranch ?? revised?.pull.targetBranch ?? project.defaultBranch,
        limits.maxPathChars,
      ),
      configuration,
    },
    "task.created",
  );

  tx.db.insert(taskMessages).values({ messageId: source.id, taskId: task.id, card: false }).run();
  postTaskMessage(tx, task, {
    body: `Task ${task.number} for ${configuration.developer.name}: ${task.title}`,
    card: true,
  });
  announceSources(tx, task);
  linkDependencies(tx, task, dependencies);
  if (revised) linkRevision(tx, task, revised.delivery);

  return startWhenReady(tx, task.id);
}

function chooseProject(reader: Reader, room: Room, projectId: number | null): Project {
  const chosen = projectId === null ? undefined : eq(projects.id, Projects.get(reader, projectId).id);
  const usable = Projects.where(reader, and(projectsOfRoom(room), chosen));
  const [project = usable[0], another] = usable.filter(({ archivedAt }) => archivedAt === null);

  if (another)
    throw new InvalidInputError("projectId", `${room.name} has several projects. Choose the one to work in.`);
  if (project) return project;

  throw new InvalidInputError(
    "projectId",
    chosen
      ? `${room.name} may not use that project. Add it to the room first.`
      : `${room.name} has no project to work in. Add or restore one first.`,
  );
}

export function freezeConfiguration(
  reader: Reader,
  room: Room,
  project: Project,
  options: TaskOptions & { developer: Member },
): TaskConfiguration {
  const commands = parseCheckCommands([...project.checkCommands, ...(options.checkCommands ?? [])]);

  return {
    developer: profileOf(reader, options.developer),
    reviewer: project.reviewRequired ? profileOf(reader, memberInRole(reader, room, "REVIEWER", project.id)) : null,
    automaticRepair: project.automaticRepair,
    setupCommand: project.setupCommand,
    copiedFiles: project.copiedFiles,
    checks: commands.map((command) => ({
      command,
      origin: project.checkCommands.includes(command) ? "PROJECT" : "TASK",
    })),
    syntaxExclusions: project.syntaxExclusions,
    typedChecks: parseCheckCommands(options.checkCommands ?? []),
    allowCommands: options.allowCommands ?? false,
  };
}
