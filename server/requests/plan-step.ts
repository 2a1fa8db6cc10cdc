import { paragraphs, quoted } from "../agents/quoting.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { roomBriefing } from "../context/briefing.ts";
import { discussionWorkspace } from "../discussion/reading.ts";
import { activeMembers } from "../rooms/queries.ts";
import { attachmentsOf, quotedWords, wordsOf } from "../rooms/words.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents } from "../tables/agents.ts";
import type { Message } from "../tables/messages.ts";
import { type Request, Requests } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor } from "../team/profiles.ts";
import { carryOut } from "./carry-out.ts";
import { openPlanDesk, planFailure } from "./plan-desk.ts";
import plannerPrompt from "./planner.md?raw";
import { planStep } from "./planning.ts";
import { openingsIn } from "./staffing.ts";

/** The planner classifies a request and submits its plan. It can read, and change nothing. */
export const planHandler: StepHandler = handleStep(planStep, async (context, { requestId, profile }) => {
  const { store } = context;
  const request = Requests.get(store, requestId);
  const words = wordsOf(store, request);

  const agent = openAgentRun(context, { kind: "PLANNING", profile, engine: engineFor(context, profile) });
  const briefing = await roomBriefing(context, words.message, agent.run);
  const view = await discussionWorkspace(context, words.message, profile);
  const desk = openPlanDesk(store, request);
  const turn = {
    instructions: instructionsFor(plannerPrompt, profile),
    folder: view.folder,
    tools: [...view.tools, ...briefing.tools, desk.tool],
  };

  const opening = {
    prompt: paragraphs(briefing.text, view.note, roster(store, request, words.message), quotedWords(words)),
    attachments: promptFiles(context, attachmentsOf(words)),
  };
  const first = await agent.takeTurn({ ...turn, ...opening });

  const plan = await desk.conclude(first.reply, (verdict, reply) => {
    // A one-shot agent remembers neither what it was asked nor what it answered.
    const repair =
      profile.engine === "ONE_SHOT"
        ? { ...opening, prompt: paragraphs(opening.prompt, quoted("your_last_reply", reply), verdict) }
        : { prompt: verdict };

    return agent.takeTurn({ ...turn, ...repair });
  });
  if (!plan) throw new StepError("PLAN_INVALID", planFailure(profile.name, desk));

  return (tx) => carryOut(tx, Requests.get(tx, requestId), plan, profile.memberId);
});

/** Who and what a plan may name. */
function roster(reader: Reader, request: Request, message: Message): string {
  const room = Rooms.get(reader, request.roomId);
  const members = activeMembers(reader, room).map(({ id, name, agentId }) => ({
    id,
    name,
    role: Agents.get(reader, agentId).role.toLowerCase(),
    mentioned: message.mentionIds.includes(id) || undefined,
  }));
  const projects = openingsIn(reader, room, request.bounds.projectId).map(({ project: { id, name }, developers }) => ({
    id,
    name,
    developers: developers.map((developer) => developer.id),
    mentioned: message.referencedProjectIds.includes(id) || undefined,
  }));

  return paragraphs(
    quoted("room", JSON.stringify({ you: request.plannerId, members, projects })),
    message.intent === "EXECUTE" && "The user sent this as Execute: they want work done.",
  );
}
