import * as z from "zod";
import { briefEngine } from "../agents/brief-engine.ts";
import type { Engine } from "../agents/engine.ts";
import { jsonIn } from "../agents/json-reply.ts";
import { modelStream } from "../agents/providers/model-stream.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import { modelOf } from "../models/binding.ts";
import { rejectLastCall } from "../runs/model-calls.ts";
import type { StepContext, StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import { Models } from "../tables/models.ts";
import { Members } from "../tables/rooms.ts";
import type { InboxEntry, Turn } from "../tables/turns.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { engineFor } from "../team/engines.ts";
import { profileOf } from "../team/profiles.ts";
import { entriesOf } from "./inbox.ts";
import instructions from "./participation.md?raw";
import { clipped, topicText } from "./transcript.ts";
import { handleTurn, openTurnRun } from "./turn-step.ts";
import { endTurn } from "./turns.ts";

const verdict = z.object({ decision: z.enum(["respond", "skip"]), reason: z.string().nullish() });

const INSTRUCTIONS_SHARE = 1 / 8;
const USE_ANOTHER = "For participation checks, choose a model that does not reason, under Settings › Work.";

/** Asks cheaply whether a member has anything to add. Only a clear yes gives it the floor. */
export const participationHandler: StepHandler = handleTurn("CHECK", async (context, turn) => {
  const { store, commit } = context;
  const entries = entriesOf(store, turn);
  if (entries.some(({ direct }) => direct))
    return commit((tx) => endTurn(tx, turn.id, "ACCEPTED", "It was asked directly before it had to decide."));

  const profile = checkingProfile(store, turn.memberId);
  const agent = openTurnRun(context, turn, { kind: "PARTICIPATION", profile, engine: engineOf(context, profile) });
  const prompt = promptFor(store, turn, profile, entries);
  const { reply } = await agent.takeTurn({ instructions, prompt, folder: null, tools: [] });

  const json = jsonIn(reply.trim());
  const answer = "value" in json ? verdict.safeParse(json.value).data : undefined;
  if (!answer) {
    const problem = `${profile.modelName} answered neither “respond” nor “skip”.`;
    commit((tx) => rejectLastCall(tx, agent.run, problem));
    throw new StepError("CHECK_INVALID", problem);
  }

  const reason = answer.reason ? clipped(answer.reason, limits.maxTurnReasonBytes) : null;
  commit((tx) => endTurn(tx, turn.id, answer.decision === "respond" ? "ACCEPTED" : "SKIPPED", reason));
});

/** The small model if one is set, else the member's. Starting an ACP agent is not cheap, so that comes last. */
function checkingProfile(reader: Reader, memberId: number): Profile {
  const profile = profileOf(reader, Members.get(reader, memberId));
  const { participationModelId, defaultModelId } = Workspaces.get(reader, WORKSPACE_ID);
  const modelId = participationModelId ?? profile.modelId ?? defaultModelId;

  return modelId === null ? profile : { ...profile, modelId, modelName: Models.get(reader, modelId).name };
}

function engineOf(context: StepContext, profile: Profile): Engine {
  if (profile.modelId === null) return engineFor(context, profile);

  const { endpoint, model } = modelOf(context, profile);

  return briefEngine(modelStream(endpoint, model.name), limits.maxCheckOutputTokens, USE_ANOTHER);
}

function promptFor(reader: Reader, { topicId }: Turn, profile: Profile, entries: InboxEntry[]): string {
  const member = quoted(
    "member",
    JSON.stringify({
      name: profile.name,
      role: Agents.get(reader, profile.agentId).role.toLowerCase(),
      instructions: clipped(profile.instructions, limits.maxCheckPromptBytes * INSTRUCTIONS_SHARE),
    }),
  );
  const room = limits.maxCheckPromptBytes - Buffer.byteLength(instructions + member);

  return paragraphs(member, topicText(reader, topicId, entries, room));
}
