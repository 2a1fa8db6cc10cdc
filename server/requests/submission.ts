import { ExpectedError, InvalidStateError } from "../errors.ts";
import { connectedModel } from "../models/connected.ts";
import { checkProvider } from "../models/readiness.ts";
import { defaultResponder } from "../rooms/queries.ts";
import type { Services } from "../runs/services.ts";
import type { Writer } from "../store/store.ts";
import type { Command, Reader } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Model, Models, Providers } from "../tables/models.ts";
import { Projects } from "../tables/projects.ts";
import { Members } from "../tables/rooms.ts";
import { chooseDeveloper } from "../tasks/assignment.ts";
import { freezeConfiguration } from "../tasks/create.ts";
import { profileOf } from "../team/profiles.ts";
import { type Addressing, type Route, routeOf } from "./route.ts";
import { plannerOf } from "./staffing.ts";

/**
 * Routes what the user sends, checks the models on that route, and commits. It is refused if one is unavailable; a busy
 * one only queues it. The room may change during the check, so the command validates whatever the route names.
 */
export function submit<Result>(
  services: Services,
  writer: Writer,
  findRoute: () => Route,
  command: (route: Route) => Command<Result>,
): Promise<Result> {
  const { store } = services;

  return writer.commitAfter(
    async () => {
      const route = findRoute();
      const needed = orNone(() => modelsOn(store, route));
      await Promise.all(needed.map(({ providerId }) => checkProvider(services, Providers.get(store, providerId))));

      return { route, needed };
    },
    ({ route, needed }) =>
      (tx) => {
        for (const { id } of needed) requireAvailable(Models.get(tx, id));
        return command(route)(tx);
      },
  );
}

/** The models that a message would set to work. An agent that brings its own has none here. */
export function modelsFor(reader: Reader, addressing: Addressing): Model[] {
  return orNone(() => modelsOn(reader, routeOf(reader, addressing)));
}

function modelsOn(reader: Reader, route: Route): Model[] {
  const ids = firstToWork(reader, route).flatMap((profile) => profile?.modelId ?? []);

  return [...new Set(ids)].map((id) => connectedModel(reader, { id }));
}

/** When nobody can take a message there is no model to check, and sending it says why. */
function orNone(find: () => Model[]): Model[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof ExpectedError) return [];
    throw error;
  }
}

function firstToWork(reader: Reader, route: Route): (Profile | null)[] {
  const { room } = route;

  switch (route.kind) {
    case "NOTE":
    case "CLARIFY":
      return [];
    case "PLAN":
      return [profileOf(reader, plannerOf(reader, room))];
    case "DISCUSS": {
      const speakers =
        route.mentionIds.length > 0
          ? route.mentionIds.map((id) => Members.get(reader, id))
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
