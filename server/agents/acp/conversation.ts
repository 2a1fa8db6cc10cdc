import {
  type ActiveSession,
  type ContentBlock,
  methods,
  PROTOCOL_VERSION,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
} from "@agentclientprotocol/sdk";
import { ExpectedError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { TranscriptMessage, Turn } from "../engine.ts";
import { paragraphs, quoted } from "../quoting.ts";
import type { Program } from "../runner/runner.ts";
import { exchange } from "./exchange.ts";
import type { AcpHost } from "./host.ts";
import { callInReply, isLentCall, lendTools, toolGuide } from "./lent-tools.ts";
import { openLink } from "./link.ts";
import { onlyReads, permissionRequest, permissionResponse, READ_ONLY } from "./permissions.ts";
import { openingPrompt } from "./prompt.ts";
import { serveTools, type ToolServer } from "./tool-server.ts";
import { narrate } from "./updates.ts";

export interface Meeting {
  host: AcpHost;
  turn: Turn;
  program: Program;
  folder: string;
  /** It ends with the prompt to answer. */
  conversation: readonly TranscriptMessage[];
}

/** Takes a running agent through one turn, and resolves with its last reply. */
export async function converse({ host, turn, program, folder, conversation }: Meeting): Promise<string> {
  const narrator = narrate(turn, folder);
  const link = openLink(program, answerPermission);
  const signal = AbortSignal.any([turn.signal, link.signal]);
  const lent = lendTools(
    turn.tools.map((tool) => ({
      ...tool,
      run: (input, call) => link.excuse(host.inPlace(() => tool.run(input, call), signal)),
    })),
    { signal, emit: narrator.emit, onFailure: fail, onDone: () => link.setDeadline(limits.acpFarewellMs, undefined) },
  );
  const silence = new ExpectedError(`\`${host.command}\` said nothing for ${limits.acpSilenceMs / 60_000} minutes.`);
  const denials: { subject: string; reason?: string | null }[] = [];
  let session: ActiveSession | undefined;
  let toolServer: ToolServer | undefined;

  function fail(error: unknown): void {
    if (!turn.signal.aborted) link.close(error);
  }

  /** Agents run commands in groups of their own, so they get a moment to end those themselves. */
  function cancel(): void {
    link.setDeadline(session ? limits.stopGraceMs : 0, turn.signal.reason);
    if (session) link.agent.notify(methods.agent.session.cancel, { sessionId: session.sessionId }).catch(link.close);
  }

  function expectNews(): void {
    if (!turn.signal.aborted && !lent.isDone()) link.setDeadline(limits.acpSilenceMs, silence);
  }

  function onUpdate(update: SessionUpdate): void {
    expectNews();
    if (!turn.signal.aborted) narrator.follow(update);
  }

  async function answerPermission({ toolCall, options }: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    try {
      const call = narrator.merge(toolCall);
      if (isLentCall(turn.tools, call)) return permissionResponse({ approved: true }, options);

      const request = permissionRequest(call, options, folder);
      const answer =
        turn.folder === null && !onlyReads(call) ? READ_ONLY : await link.excuse(host.askPermission(request, signal));
      if (!answer.approved) denials.push({ subject: request.subject, reason: answer.reason });

      return permissionResponse(answer, options);
    } catch (error) {
      fail(error);
      return { outcome: { outcome: "cancelled" } };
    }
  }

  async function open(): Promise<{ opened: ActiveSession; prompt: ContentBlock[] }> {
    const lateness = `\`${host.command}\` did not answer within ${limits.acpStartMs / 1000} s. Does it speak ACP?`;
    link.setDeadline(limits.acpStartMs, new ExpectedError(lateness));

    const { protocolVersion, agentCapabilities: abilities } = await link.agent.request(methods.agent.initialize, {
      protocolVersion: PROTOCOL_VERSION,
      clientCapabilities: {},
    });
    if (protocolVersion !== PROTOCOL_VERSION) {
      throw new ExpectedError(`\`${host.command}\` speaks ACP ${protocolVersion}, and Wardroom ${PROTOCOL_VERSION}.`);
    }

    if (abilities?.mcpCapabilities?.http && turn.tools.length > 0) toolServer = await serveTools(lent);
    session = await link.agent
      .buildSession({ cwd: folder, mcpServers: toolServer ? [toolServer.address] : [] })
      .start();

    const guide = toolGuide(turn.tools, toolServer !== undefined);

    return { opened: session, prompt: await openingPrompt(turn, conversation, guide, abilities?.promptCapabilities) };
  }

  /** What the agent has yet to hear. The protocol carries no reason for a denial, and some agents stop at one. */
  async function followUp(reply: string): Promise<string> {
    const written = turn.tools.length > 0 ? callInReply(reply) : undefined;
    if (written) lent.call(written.tool, written.arguments, () => false);

    const results = await lent.takeUnheard();
    const unheard = denials.splice(0).filter(({ reason }) => reason || reply === "");

    return paragraphs(
      ...results,
      ...unheard.map(({ subject, reason }) =>
        paragraphs(
          "The user denied the following. Go on without it, and do not seek the same effect another way.",
          quoted("denied", subject),
          reason && quoted("user_reason", reason),
        ),
      ),
    );
  }

  try {
    turn.signal.throwIfAborted();
    turn.signal.addEventListener("abort", cancel);

    let { opened, prompt } = await open();

    for (let prompts = 0; prompts < limits.maxAcpPrompts; prompts += 1) {
      turn.signal.throwIfAborted();
      expectNews();

      const problem = await exchange(opened, prompt, {
        onUpdate,
        onCall: (call) => narrator.emit({ type: "model-call", call }),
      });
      turn.signal.throwIfAborted();
      if (problem) throw new ExpectedError(`${problem} Its work so far is kept.`);

      const reply = narrator.takeReply();
      const text = await followUp(reply);
      if (text === "" || lent.isDone()) return reply;

      await link.excuse(host.inPlace(() => turn.beforeCall?.(), signal));
      prompt = [{ type: "text", text }];
    }

    throw new ExpectedError(`The agent had not finished after ${limits.maxAcpPrompts} prompts. Its work is kept.`);
  } catch (error) {
    // What a tool has recorded stands, however the agent took its leave.
    if (lent.isDone() && !turn.signal.aborted) return "";

    throw error;
  } finally {
    turn.signal.removeEventListener("abort", cancel);
    toolServer?.close();
    link.close();
  }
}
