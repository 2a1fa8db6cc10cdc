import type { MarkdownIt, StateBlock, StateCore } from "markdown-it";

const MAX_TOKENS_PER_CHAR = 4;
const MAX_ADDRESS_CHARS_PER_CHAR = 20;
const ADDRESS_ATTRIBUTES = ["href", "src", "title"];

/** Keeps a page in proportion to its text, of which tables and reference links could each make the square. */
export function keepInProportion(parser: MarkdownIt): void {
  parser.block.ruler.before("table", "rest_as_written", restAsWritten);
  parser.core.ruler.push("drop_late_addresses", dropLateAddresses);
}

/** A table's short rows are filled up with empty cells. */
function restAsWritten(state: StateBlock, startLine: number, endLine: number): boolean {
  if (state.tokens.length <= MAX_TOKENS_PER_CHAR * state.src.length) return false;

  state.push("code_block", "code", 0).content = state.getLines(startLine, endLine, state.blkIndent, false);
  state.line = endLine;

  return true;
}

/** Each use of a reference repeats its whole address. */
function dropLateAddresses({ src, tokens }: StateCore): void {
  let room = MAX_ADDRESS_CHARS_PER_CHAR * src.length;

  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    for (const [, value] of token.attrs ?? []) room -= String(value).length;

    if (room < 0) token.attrs &&= token.attrs.filter(([name]) => !ADDRESS_ATTRIBUTES.includes(name));
  }
}
