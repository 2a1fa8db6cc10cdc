const maxNamedPaths = 5;

/** Paths for a sentence: the first few, and how many more there are. */
export function namePaths(paths: string[]): string {
  const named = paths.slice(0, maxNamedPaths).join(", ");

  return paths.length > maxNamedPaths ? `${named} and ${paths.length - maxNamedPaths} more` : named;
}

/** A commit for a sentence. */
export function short(commit: string): string {
  return commit.slice(0, 7);
}

/** A word for a command that the user is to paste into a shell. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
