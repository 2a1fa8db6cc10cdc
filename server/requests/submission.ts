import { ExpectedError, InvalidStateError } from "../errors.ts";
import { connectedModel } from "../models/connected.ts";
import { checkProvider } from "../models/readiness.ts";
import { defaultResponder, homeRoomOf } from "../rooms/queries.ts";
import type { Services } from "../services.ts";
import type { Writer } from "../store/store.ts";
import type { Command, Reader } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Model, Models, Providers } from "../tables/models.ts";
import { Projects } from "../tables/projects.ts";
import { Members, type Room, Rooms } from "../tables/rooms.ts";
import { chooseDeveloper } from "../tasks/assignment.ts";
import { freezeConfiguration } from "../tasks/create.ts";
import { profileOf } from "../team/profiles.ts";
import { type Addressing, type Route, routeOf } from "./route.ts";
import { plannerOf } from "./staffing.ts";

/** What the user is about to send. Without a room, it goes to the project's own. */
export interface Submission extends Addressing {
  roomId?: number | null;
  /** It goes straight to a developer: the one named, or the least busy. */
  direct?: boolean;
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
  // This routing only foresees which providers to ask. The command routes for itself, since the room may change meanwhile.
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
  try {
    return [...new Set(modelIdsFor(reader, submission))].map((id) => connectedModel(reader, { id }));
  } catch (error) {
    // Nobody can take it, and the command itself says why.
    if (error instanceof ExpectedError) return [];
    throw error;
  }
}

function modelIdsFor(reader: Reader, submission: Submission): number[] {
  const { roomId, projectId } = submission;
  const chosen = projectId == null ? undefined : Projects.get(reader, projectId);
  const room = roomId == null ? chosen && homeRoomOf(reader, chosen.id) : Rooms.get(reader, roomId);
  if (!room) return [];

  const route: Route =
    submission.direct && chosen
      ? { kind: "ASSIGN", projectId: chosen.id, memberId: submission.memberId ?? null }
      : routeOf(reader, room, submission);

  return firstToWork(reader, room, route, submission).flatMap((profile) => profile?.modelId ?? []);
}

function firstToWork(reader: Reader, room: Room, route: Route, { mentionIds }: Submission): (Profile | null)[] {
  switch (route.kind) {
    case "NOTE":
    case "CLARIFY":
      return [];
    case "PLAN":
      return [profileOf(reader, plannerOf(reader, room))];
    case "DISCUSS": {
      const speakers = mentionIds?.length
        ? mentionIds.map((id) => Members.get(reader, id))
        : [defaultResponder(reader, room)];
      return speakers.map((member) => (member ? profileOf(reader, member) : null));
    }
    case "AMEND":
      return [route.task.configuration.developer];
    case "ASSIGN": {
      const project = Projects.get(reader, route.projectId);
      const member = chooseDeveloper(reader, room, project.id, route.memberId);
      const { developer, reviewer } = freezeConfiguration(reader, room, project, { developer: member });
      return [developer, reviewer];
    }
  }
}

function requireAvailable({ name, checkState, checkReason }: Model): void {
  if (checkState === "UNAVAILABLE") {
    throw new InvalidStateError(`${name} is unavailable, so nothing was started. ${checkReason}`);
  }
}
