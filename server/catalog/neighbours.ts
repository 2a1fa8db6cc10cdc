import { projectsOfRoom } from "../rooms/queries.ts";
import { permits } from "../runs/permissions.ts";
import type { Reader } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Task } from "../tables/tasks.ts";

/** The projects besides its own that a task's agent may read: those that both its room and its profile allow. */
export function otherProjects(reader: Reader, task: Task, profile: Profile): Project[] {
  return Projects.where(reader, projectsOfRoom(Rooms.get(reader, task.roomId))).filter(
    ({ id }) => id !== task.projectId && permits(profile.projectIds, id),
  );
}
