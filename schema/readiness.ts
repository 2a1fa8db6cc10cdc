import { connectedProvider } from "../server/models/connected.ts";
import { checkProvider, type Readiness, readinessOf } from "../server/models/readiness.ts";
import { modelsFor } from "../server/requests/submission.ts";
import { Providers, type ReadinessState } from "../server/tables/models.ts";
import { Projects } from "../server/tables/projects.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { IntentType } from "./messages.ts";
import { mutation } from "./mutation.ts";
import { ModelType, ProviderType, RoomType } from "./nodes.ts";
import { listPage } from "./paging.ts";

const ReadinessStateType = enumType<ReadinessState>("ReadinessState", "Whether a model can take work.", {
  READY: "Its provider answered, and serves it.",
  BUSY: "Work for it waits its turn.",
  UNAVAILABLE: "Its provider is down, or refuses the key. No work starts.",
  CHECK_FAILED: "The check got no clear answer. Work may start.",
  UNKNOWN: "It has not been checked, or its provider does not say. Work may start.",
});

const ReadinessType = builder.objectRef<Readiness>("Readiness").implement({
  description: "What is known of whether a model can take work.",
  fields: (t) => ({
    state: t.expose("state", { type: ReadinessStateType, description: "In a word." }),
    reason: t.exposeString("reason", { nullable: true, description: "Why it is not simply ready." }),
  }),
});

builder.objectField(ModelType, "readiness", (t) =>
  t.field({ type: ReadinessType, description: "As last checked. Reading it contacts nothing.", resolve: readinessOf }),
);

builder.objectField(RoomType, "modelsFor", (t) =>
  t.field({
    type: ModelType.connection,
    description: "The models that a message would set to work.",
    args: {
      ...t.arg.connectionArgs(),
      intent: t.arg({ type: IntentType, required: true, description: "The message's intent." }),
      projectId: t.arg.id({ description: "For EXECUTE, when the room has several projects." }),
    },
    resolve(room, args, context) {
      const projectId = optionalRowId(Projects, args.projectId);
      const models = modelsFor(context.services.store, { roomId: room.id, intent: args.intent, projectId });

      return listPage(
        context,
        args,
        models.sort((one, other) => one.id - other.id),
      );
    },
  }),
);

mutation("checkProvider", {
  description: "Renews the readiness of a provider's models by asking for its list. It starts no inference.",
  type: ProviderType,
  input: (t) => ({ id: t.id({ required: true, description: "What to check." }) }),
  ids: { id: Providers },
  resolve: ({ id }, writer, services) =>
    writer.commitAfter(
      () => checkProvider(services, connectedProvider(services.store, { id })),
      () => (tx) => Providers.get(tx, id),
    ),
});
