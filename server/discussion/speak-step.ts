import { callInReply, toolGuide } from "../agents/acp/lent-tools.ts";
import type { Engine } from "../agents/engine.ts";
import { paragraphs } from "../agents/quoting.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { roomBriefing } from "../context/briefing.ts";
import { limits } from "../limits.ts";
import { attachmentsOf, wordsIn } from "../rooms/words.ts";
import type { AgentRun } from "../runs/agent-run.ts";
import type { StepContext, StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Reader } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Message, Messages } from "../tables/messages.ts";
import { Members } from "../tables/rooms.ts";
import { Topics } from "../tables/topics.ts";
import type { InboxEntry, Turn } from "../tables/turns.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor, profileOf } from "../team/profiles.ts";
import { takeUnread } from "./inbox.ts";
import { beginMessage, type Draft, type Speech, submitDraft } from "./publishing.ts";
import { discussionWorkspace } from "./reading.ts";
import rolePrompt from "./speaker.md?raw";
import { newsFor, revisionRequest, situation } from "./speaker-prompt.ts";
import { speakerTools } from "./speaker-tools.ts";
import { handleTurn, openTurnRun } from "./turn-step.ts";

interface Speaker {
  context: StepContext;
  turn: Turn;
  profile: Profile;
  agent: AgentRun;
  /** What it said along with a proposal in its last draft, or null if it made none. */
  remark(): string | null;
}

/** What a speaker is given for one message of the user's. */
interface Material {
  question: Message;
  background: string;
  tools: Tool[];
}

/** A member drafts until the topic holds still under it. Each draft is charged, so the budget ends the loop. */
export const responseHandler: StepHandler = handleTurn("RESPONSE", async (context, turn) => {
  const { store, commit } = context;
  const profile = profileOf(store, Members.get(store, turn.memberId));
  const { engine, remark } = notingRemarks(streamed(context, turn, engineFor(context, profile)));
  const agent = openTurnRun(context, turn, { kind: "DISCUSSION", profile, engine });
  const speaker = { context, turn, profile, agent, remark };

  let material: Material | undefined;
  let stale: { speech: Speech; news: InboxEntry[] } | undefined;

  for (;;) {
    const question = questionOf(store, turn);
    const isNewQuestion = question.id !== material?.question.id;
    if (!material || isNewQuestion) material = await gather(speaker, question);

    // What arrived during the gathering goes into the first draft for free. A resumed run is given no prompt.
    if (!stale && !agent.resumed && questionOf(store, turn).id === question.id) commit((tx) => takeUnread(tx, turn));

    // A one-shot agent remembers nothing of its last draft.
    const prompt = paragraphs(
      stale && !isNewQuestion && profile.engine !== "ONE_SHOT"
        ? newsFor(store, profile, stale.news)
        : paragraphs(material.background, situation(store, turn, profile, question)),
      stale && revisionRequest(stale.speech),
    );

    const draft = await write(speaker, material, prompt);
    const news = commit((tx) => submitDraft(tx, turn.id, draft));
    if ("skipped" in draft || news.length === 0) return;

    stale = { speech: draft, news };
  }
});

function questionOf(reader: Reader, { topicId }: Turn): Message {
  const { questionId } = Topics.get(reader, topicId);
  if (questionId === null) throw new Error(`Nothing was asked in topic ${topicId}.`);

  return Messages.get(reader, questionId);
}

async function gather({ context, profile, agent }: Speaker, question: Message): Promise<Material> {
  const briefing = await roomBriefing(context, question, agent.run);
  const workspace = await discussionWorkspace(context, question, profile);

  return {
    question,
    background: paragraphs(briefing.text, workspace.note),
    tools: [...workspace.tools, ...briefing.tools],
  };
}

/** A turn ends by `send_message`, by `skip_turn`, or by a plain reply, which is then the message. */
async function write(speaker: Speaker, material: Material, prompt: string): Promise<Draft> {
  const { context, turn, profile, agent } = speaker;
  const drafts: Draft[] = [];
  const endings = speakerTools(context.store, turn, (draft) => drafts.push(draft));
  const writesCalls = profile.engine === "ONE_SHOT";

  const { reply } = await agent.takeTurn({
    instructions: instructionsFor(paragraphs(rolePrompt, writesCalls && toolGuide(endings, false)), profile),
    prompt,
    attachments: promptFiles(context, attachmentsOf(wordsIn(context.store, material.question))),
    folder: null,
    tools: [...material.tools, ...endings],
  });

  const call = writesCalls ? callInReply(reply) : undefined;
  const result = await endings
    .find(({ name }) => name === call?.tool)
    ?.run(call?.arguments, { id: "written", signal: context.signal });
  if (result?.failed) throw new StepError("INVALID_REPLY", `Its reply was refused. ${result.output}`);

  // A model that has given its answer together with a proposal takes it as said, and adds nothing.
  const [draft] = drafts;
  const remark = speaker.remark();
  const isSilent = draft ? "skipped" in draft : reply.trim() === "";
  if (isSilent && remark !== null) return remark ? spoken(remark) : (draft ?? { skipped: "It made a proposal." });

  return draft ?? spoken(reply.trim());
}

function spoken(body: string): Speech {
  if (body === "") throw new StepError("EMPTY_REPLY", "The model's reply was empty.");
  if (body.length > limits.maxMessageChars)
    throw new StepError("LONG_REPLY", `Its reply ran past ${limits.maxMessageChars} characters.`);

  return { body, inviteIds: [] };
}

/** The first word puts the message in the room. A member that skips in silence leaves no gap there. */
function streamed({ commit }: StepContext, turn: Turn, engine: Engine): Engine {
  let hasBegun = false;

  return (inner) =>
    engine({
      ...inner,
      emit(...events) {
        if (!hasBegun && events.some((event) => event.type === "delta" && event.channel === "TEXT")) {
          commit((tx) => beginMessage(tx, turn.id));
          hasBegun = true;
        }

        inner.emit(...events);
      },
    });
}

function notingRemarks(engine: Engine): Pick<Speaker, "remark"> & { engine: Engine } {
  let remark: string | null = null;

  return {
    remark: () => remark,

    engine(inner) {
      let said = "";
      remark = null;

      return engine({
        ...inner,
        emit(...events) {
          for (const event of events) {
            if (event.type === "model-call") said = "";
            if (event.type === "message") said = event.text;
            if (event.type === "tool-started" && event.name === "propose") remark = said || (remark ?? "");
          }

          inner.emit(...events);
        },
      });
    },
  };
}
