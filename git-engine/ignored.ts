import { git, splitRecords } from "./run.ts";

/** Whether a file is untracked, and an ignore rule covers it. */
export async function isIgnored(root: string, path: string): Promise<boolean> {
  const listed = await git(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", path]);

  return splitRecords(listed).includes(path);
}
