import type { MarkdownIt, StateInline } from "markdown-it";

const DUNDER = /__[a-z\d]+(?:_[a-z\d]+)*__/iy;

/** In talk about code, `__init__` and `__tests__` are names, and not bold words. */
export function keepDunders(parser: MarkdownIt): void {
  parser.inline.ruler.before("emphasis", "dunder", dunder);
}

function dunder(state: StateInline, isSilent: boolean): boolean {
  DUNDER.lastIndex = state.pos;
  const [name] = DUNDER.exec(state.src) ?? [];
  if (!name || state.pos + name.length > state.posMax) return false;

  if (!isSilent) state.pending += name;
  state.pos += name.length;

  return true;
}
