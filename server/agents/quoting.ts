/** Sets text apart in a prompt as data. The text cannot close the tag and pass for what follows it. */
export function quoted(tag: string, text: string): string {
  return `<${tag}>\n${text.replaceAll(`</${tag}`, `<\\/${tag}`)}\n</${tag}>`;
}

/** Joins the parts of a prompt, leaving out those that do not apply. */
export function paragraphs(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
