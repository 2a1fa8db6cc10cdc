import { requireAuthority } from "../store/authority.ts";
import type { Entity } from "../store/entity.ts";
import type { Reaction } from "../store/transaction.ts";
import { Comments } from "../tables/comments.ts";
import { Integrations } from "../tables/integrations.ts";
import { PullRequests } from "../tables/pulls.ts";
import { Steerings } from "../tables/steerings.ts";
import { TaskChanges } from "../tables/task-changes.ts";
import { Tasks } from "../tables/tasks.ts";

/**
 * Whoever can tell a developer what to do has whatever its task may run unasked. These follow the changes, not the
 * mutations, so they hold on every route to one, and a refusal rolls the whole command back.
 */
export const directingReactions: Reaction[] = [
  {
    on: ["task.created"],
    react(tx, id) {
      const { allowCommands, typedChecks } = Tasks.get(tx, id).configuration;

      if (allowCommands) requireAuthority(tx.actor, "approve", "Approving a task's commands in advance");
      if (typedChecks.length > 0) requireAuthority(tx.actor, "approve", "Giving a task its own check commands");
    },
  },
  instructs("steering.created", Steerings),
  instructs("taskChange.created", TaskChanges),
  instructs("comment.created", Comments),
  instructs("pullRequest.changesRequested", PullRequests),
  instructs("integration.resolving", Integrations),
];

function instructs<Row extends { id: number; taskId: number }>(kind: string, entity: Entity<Row>): Reaction {
  return {
    on: [kind],
    react(tx, id) {
      const { number, configuration } = Tasks.get(tx, entity.get(tx, id).taskId);
      if (!configuration.allowCommands) return;

      requireAuthority(tx.actor, "approve", `Task ${number} runs commands unasked, so instructing its developer`);
    },
  };
}
