import { ExpectedError, InvalidStateError } from "../errors.ts";
import { homeRoomOf, memberInRole, projectsOfRoom } from "../rooms/queries.ts";
import type { Services } from "../services.ts";
import type { Writer } from "../store/store.ts";
import type { Command, Reader } from "../store/transaction.ts";
import type { Role } from "../tables/agents.ts";
import type { Intent } from "../tables/messages.ts";
import { type Model, Models, Providers } from "../tables/models.ts";
import { Projects } from "../tables/projects.ts";
import { Rooms } from "../tables/rooms.ts";
import { chooseDeveloper } from "../tasks/assignment.ts";
import { profileOf } from "../team/profiles.ts";
import { checkProvider } from "./readiness.ts";

/** What the user is about to send. Without a room, it goes to the project's own. */
export interface Submission {
  intent?: Intent | null;
  roomId?: number | null;
  projectId?: number | null;
  /** The developer, when the user names one. */
  memberId?: number | null;
}

/** Commits a submission once its models were checked. It is refused if one is unavailable; a busy one only queues it. */
export function submit<Result>(
  services: Services,
  writer: Writer,
  submission: Submission,
  command: Command<Result>,
): Result | Promise<Result> {
  const { store } = services;
  const needed = modelsFor(store, submission);
  if (needed.length === 0) return writer.commit(command);

  return writer.commitAfter(
    () => Promise.all(needed.map(({ providerId }) => checkProvider(services, Providers.get(store, providerId)))),
    () => (tx) => {
      for (const { id } of needed) requireAvailable(Models.get(tx, id));

      return command(tx);
    },
  );
}

/** The models that a submission would set to work. An agent that brings its own has none here. */
export function modelsFor(reader: Reader, submission: Submission): Model[] {
  if (submission.intent === "NOTE") return [];

  try {
    return [...new Set(modelIdsFor(reader, submission))].map((id) => Models.get(reader, id));
  } catch (error) {
    // Nobody can take it, and the command itself says why.
    if (error instanceof ExpectedError) return [];
    throw error;
  }
}

function modelIdsFor(reader: Reader, { intent, roomId, projectId, memberId }: Submission): number[] {
  const chosen = projectId == null ? undefined : Projects.get(reader, projectId);
  const room = roomId == null ? chosen && homeRoomOf(reader, chosen.id) : Rooms.get(reader, roomId);
  if (!room) return [];

  const memberIn = (role: Role, id?: number) =>
    role === "DEVELOPER" && id !== undefined
      ? chooseDeveloper(reader, room, id, memberId ?? null)
      : memberInRole(reader, room, role, id);
  const modelIn = (role: Role, id?: number) => profileOf(reader, memberIn(role, id)).modelId ?? [];

  if (intent !== "EXECUTE") return [modelIn("COORDINATOR")].flat();

  const [project, another] = chosen ? [chosen] : Projects.where(reader, projectsOfRoom(room));
  if (!project || another) return [];

  return [modelIn("DEVELOPER", project.id), project.reviewRequired ? modelIn("REVIEWER", project.id) : []].flat();
}

function requireAvailable({ name, checkState, checkReason }: Model): void {
  if (checkState === "UNAVAILABLE") {
    throw new InvalidStateError(`${name} is unavailable, so nothing was started. ${checkReason}`);
  }
}
