import type { Original } from "../agreements/queries.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import type { ContextSection, ContextSnapshot, Cut, Excerpt } from "../tables/context.ts";
import type { Message } from "../tables/messages.ts";
import { bytesOf } from "./bytes.ts";
import { blockBytes, fit, sectionBytes } from "./fitting.ts";
import { type MessageExcerpt, recentExcerpts } from "./history.ts";
import { relatedExcerpts } from "./related.ts";
import { summaryBefore } from "./summaries.ts";
import { originalsText, PREFACE } from "./wording.ts";

export interface Ingredients {
  message: Message;
  budgetBytes: number;
  references: Excerpt[];
  originals: Original[];
  /** For a task: the latest of each other room that it hears, newest first. */
  otherRooms: Excerpt[][];
}

export type Contents = Pick<
  ContextSnapshot,
  "budgetBytes" | "agreementVersionIds" | "guideBytes" | "excerpts" | "cuts"
>;

interface Part {
  excerpts: Excerpt[];
  cuts: Cut[];
}

/** Of the whole budget. It does not vary with the message, so that one guide serves many snapshots. */
const AGREEMENTS_SHARE = 0.5;
// These are of what is left at their turn. Without them a long room's last messages would crowd out all else.
const REFERENCES_SHARE = 0.75;
const OTHER_ROOMS_SHARE = 0.25;
const RECENT_SHARE = 0.6;
const RELATED_SHARE = 0.5;

/** Fills a budget in order of importance, and records what did not fit. It calls no model. */
export function composeSnapshot(reader: Reader, ingredients: Ingredients): Contents {
  const { message, budgetBytes, references, originals, otherRooms } = ingredients;
  const agreementsBytes = blockBytes(originalsText(originals));
  const share = Math.floor(budgetBytes * AGREEMENTS_SHARE);
  let space = budgetBytes - bytesOf(PREFACE) - Math.min(agreementsBytes, share);

  const referenced = evenly("REFERENCES", references, space * REFERENCES_SHARE);
  space -= sectionBytes(referenced.excerpts);

  const heard = otherRoomsPart(otherRooms, space * OTHER_ROOMS_SHARE);
  space -= sectionBytes(heard.excerpts);

  const parts = [referenced, heard, historyPart(reader, message, space)];

  return {
    budgetBytes,
    agreementVersionIds: originals.map(({ id }) => id),
    guideBytes: agreementsBytes > share ? share : null,
    excerpts: parts.flatMap(({ excerpts }) => excerpts),
    cuts: parts.flatMap(({ cuts }) => cuts),
  };
}

/** When they do not all fit whole, each gets the same room, so that a long one cannot push out the rest. */
function evenly(section: ContextSection, candidates: Excerpt[], space: number): Part {
  const labelsBytes = sectionBytes(candidates.map((one) => ({ ...one, text: "", omittedBytes: 1 })));
  const each = sectionBytes(candidates) <= space ? space : (space - labelsBytes) / candidates.length;
  const excerpts = fit(candidates, space, each);

  const dropped = candidates.slice(excerpts.length).map(({ label }) => cut(section, `Left out: ${label}.`));
  return { excerpts, cuts: [...shortenings(excerpts), ...dropped] };
}

function otherRoomsPart(rooms: Excerpt[][], space: number): Part {
  const spoken = rooms.filter(({ length }) => length > 0);
  const each = space / spoken.length;
  const excerpts = spoken.flatMap((candidates) => fit(candidates, each, each / 2).reverse());
  const isWhole = excerpts.length === spoken.flat().length;

  return {
    excerpts,
    cuts: [...shortenings(excerpts), ...(isWhole ? [] : [cut("OTHER_ROOMS", "Their earlier messages are left out.")])],
  };
}

function historyPart(reader: Reader, message: Message, space: number): Part {
  const candidates = recentExcerpts(reader, message.roomId, message.id);
  const latest = (bytes: number) =>
    fit(candidates.slice(0, limits.maxContextMessages), bytes, Math.min(bytes / 2, limits.maxQuotedMessageBytes));

  const all = latest(space);
  if (all.length === candidates.length) return { excerpts: all.reverse(), cuts: shortenings(all) };

  const recent = latest(space * RECENT_SHARE).reverse();
  const older = olderPart(reader, message, candidates[recent.length] as MessageExcerpt, space - sectionBytes(recent));

  return { excerpts: [...recent, ...older.excerpts], cuts: [...shortenings(recent), ...older.cuts] };
}

/** What stands in for the messages up to the newest one that was left out. */
function olderPart(reader: Reader, message: Message, { messageId: leftOutId }: MessageExcerpt, space: number): Part {
  const relatedSpace = space * RELATED_SHARE;
  const found = relatedExcerpts(reader, message, leftOutId + 1);
  const related = fit(found, relatedSpace, relatedSpace / 2).sort((a, b) => a.messageId - b.messageId);

  const { coveredMessageId: messageId = null, text = "", error } = summaryBefore(reader, message) ?? {};
  const whole: Excerpt = { section: "SUMMARY", messageId, label: "Summary by a model", text, omittedBytes: 0 };
  const summary = text === "" ? [] : fit([whole], space - sectionBytes(related), space);

  const isCovered = summary.length > 0 && (messageId ?? 0) >= leftOutId;
  const coverage = summary.length > 0 ? "The summary does not yet cover them all." : "No summary stands in for them.";
  const cuts = [
    cut("RECENT", `Earlier messages are left out. ${isCovered ? "The summary covers them." : coverage}`),
    found.length > related.length && cut("RELATED", `${found.length - related.length} weaker matches are left out.`),
    ...shortenings(related),
    ...shortenings(summary),
    error && cut("SUMMARY", `It could not be brought up to date. ${error}`),
  ];

  return { excerpts: [...related, ...summary], cuts: cuts.filter((one): one is Cut => Boolean(one)) };
}

function shortenings(excerpts: readonly Excerpt[]): Cut[] {
  const shortened = excerpts.filter(({ omittedBytes }) => omittedBytes > 0);
  const bytes = shortened.reduce((sum, { omittedBytes }) => sum + omittedBytes, 0).toLocaleString("en");
  const subject = shortened.length === 1 ? "One excerpt is" : `${shortened.length} excerpts are`;
  const description = `${subject} cut short, by ${bytes} bytes.`;

  return shortened.slice(0, 1).map(({ section }) => ({ section, kind: "SHORTENED", description }));
}

function cut(section: ContextSection, description: string): Cut {
  return { section, kind: "LEFT_OUT", description };
}
