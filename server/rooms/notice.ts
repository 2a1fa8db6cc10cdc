/** A code span, or one character that Markdown would act on. An underscore inside a word is none. */
const MARKS = /`[^`\n]+`|[\\`*[<]|~(?=~)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const ESCAPES = /`[^`\n]+`|\\([\\`*[<~&_])/g;

/** The Markdown of a line that the server writes. The paths, names and titles in it stay as they are spelt. */
export function notice(text: string, subject?: string): string {
  return subject === undefined ? literal(text) : `**${literal(subject)}** · ${literal(text)}`;
}

/** The words that a notice was made from. */
export function noticeText(markdown: string): string {
  return markdown.replace(ESCAPES, (span, mark?: string) => mark ?? span);
}

function literal(text: string): string {
  return text.replace(MARKS, (mark) => (mark.length > 1 ? mark : `\\${mark}`));
}
