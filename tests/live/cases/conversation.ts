import { expect } from "vitest";
import { compressor } from "../../agreements/support.ts";
import { decide, inTurn, plan } from "../../support/replies.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";
import { heldReply } from "../server-state.ts";

const refuse = () => ({ status: 400, body: { error: { message: "Not today." } } });
const answer = () => plan({ kind: "answer", text: "See the cards." });
const propose = (...inputs) => ({
  calls: inputs.map((input) => ({ name: "propose", input: { rationale: "It would help.", ...input } })),
});

/** Messages, agreements, requests, notifications, proposals and discussions. */
export async function conversation() {
  const workspace = await startWorkspace();
  const { roles } = workspace.model;
  const scene = await openScene(workspace.server());
  const { check, ids, newest, read } = scene;

  const { id: roomId } = await check("createRoom", { name: "Parser", mode: "DIRECTED" });
  const note = await check("sendMessage", { roomId, body: "Use tabs.", intent: "NOTE" });
  const agreement = await check("pinAgreement", { roomId, messageId: note.id });
  await check("editAgreement", { id: agreement.id, body: "Use spaces." });
  await check("disableAgreement", { id: agreement.id });
  await check("restoreAgreement", { id: agreement.id });

  await check("updateNotificationSettings", { notifyWhenNeeded: true });
  roles.planner = () => plan({ kind: "clarify", text: "Which part?", choices: ["sum", "README"] });
  await check("sendMessage", { roomId, body: "Make it better" });
  const [request, notification] = [{ id: newest("Request") }, { id: newest("Notification") }];
  const { dueAt } = await read("Notification", notification.id, "dueAt");
  await expect.poll(Date.now).toBeGreaterThan(Date.parse(dueAt));
  await check("claimNotification", notification);
  await check("settleNotification", { ...notification, state: "SHOWN" });

  roles.planner = refuse;
  await check("continueRequest", { ...request, choice: "sum" });
  const cards = propose(
    { kind: "agreement", text: "No globs." },
    { kind: "member", agent: "reviewer", name: "Second" },
  );
  roles.planner = inTurn(cards, answer());
  await check("retryRequest", request);
  await check("dismissProposal", { id: ids("Proposal")[0] });
  await check("adoptProposal", { id: ids("Proposal")[1] });
  await check("markRead", { messageId: newest("Message") }, { select: "" });

  const planning = heldReply();
  roles.planner = planning.reply;
  await check("sendMessage", { roomId, body: "And then?" }, { held: 1, until: planning.asked });
  await check("stopRequest", { id: newest("Request") });

  const speech = heldReply();
  roles.speaker = speech.reply;
  await check("sendMessage", { roomId, body: "Tabs or spaces?", intent: "DISCUSS" }, { held: 1, until: speech.asked });
  const topic = { id: newest("Topic") };
  await check("stopTopic", topic);
  await check("archiveRoom", { id: roomId });
  await check("restoreRoom", { id: roomId });
  roles.speaker = refuse;
  await check("continueTopic", topic);
  roles.speaker = () => ({ text: "Spaces." });
  await check("retryTurn", { id: newest("Turn") });

  await check("updateRoom", { id: roomId, mode: "PEER" });
  roles.participation = () => decide("skip");
  await check("sendMessage", { roomId, body: "Anyone else?", intent: "DISCUSS", replyToId: newest("Message") });
  await check("removeMember", { id: newest("Member") });

  // Agreements that do not fit the model's window are compressed first.
  await check("updateRoom", { id: roomId, mode: "DIRECTED" });
  await check("updateModel", { id: newest("Model"), contextTokens: 16_000 });
  await check("pinAgreement", { roomId, body: `Short names. ${"The reasons are many, ".repeat(200)}the end` });
  const compression = heldReply(compressor);
  roles.coordinator = compression.reply;
  roles.planner = answer;
  await check("sendMessage", { roomId, body: "Hello?" }, { held: 1, until: compression.asked });
  compression.release();
  await scene.compareAfter("a compression");

  return scene;
}
