import type { PermissionOption, RequestPermissionResponse, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { limits } from "../../limits.ts";
import { subjectOf } from "./tool-calls.ts";

export interface PermissionRequest {
  subject: string;
  detail: string | null;
  choices: { key: string; label: string; approves: boolean }[];
}

export interface PermissionAnswer {
  approved: boolean;
  /** One of the request's choices. Without one, the narrowest that the agent offers is taken. */
  choice?: string | null;
  reason?: string | null;
}

/** The first choice is the one that stands out, so it is the narrowest approval. */
const CHOICE_ORDER = ["allow_once", "allow_always", "reject_once", "reject_always"];

/** The answer to anything else in a turn that only talks. The user is not asked. */
export const READ_ONLY: PermissionAnswer = { approved: false, reason: "A discussion is read-only." };

export function onlyReads({ kind }: ToolCallUpdate): boolean {
  return kind === "read" || kind === "search" || kind === "fetch";
}

export function permissionRequest(
  call: ToolCallUpdate,
  options: PermissionOption[],
  folder: string,
): PermissionRequest {
  const subject = subjectOf(call, folder);
  const detail = Object.entries(typeof call.rawInput === "object" ? (call.rawInput ?? {}) : { input: call.rawInput })
    .filter(([, value]) => value != null && value !== subject)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join("\n");

  return {
    subject: clipped(subject),
    detail: clipped(detail) || null,
    choices: options
      .toSorted((one, other) => CHOICE_ORDER.indexOf(one.kind) - CHOICE_ORDER.indexOf(other.kind))
      .map(({ optionId, name, kind }) => ({ key: optionId, label: name, approves: kind.startsWith("allow") })),
  };
}

/** Agents name their options as they like, so a plain yes or no is matched by kind. */
export function permissionResponse(
  { approved, choice }: PermissionAnswer,
  options: PermissionOption[],
): RequestPermissionResponse {
  const verb = approved ? "allow" : "reject";
  const option =
    options.find(({ optionId }) => optionId === choice) ??
    options.find(({ kind }) => kind === `${verb}_once`) ??
    options.find(({ kind }) => kind === `${verb}_always`);

  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

function clipped(text: string): string {
  const excess = text.length - limits.maxAgentCommandChars;

  return excess > 0
    ? `${text.slice(0, limits.maxAgentCommandChars).toWellFormed()}\n[${excess} more characters are not shown]`
    : text;
}
