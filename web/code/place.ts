import { useAddress } from "../shell/address.ts";

/** The commit that the Code tab shows. All that is read from it is immutable. */
export interface Source {
  projectId: string;
  commit: string;
  downloadPrefix: string;
}

interface CodePlace {
  path: () => string;
  line: () => number | undefined;
  /** The address of another path at the same version. */
  to: (path: string, line?: number) => string;
}

export function useCodePlace(): CodePlace {
  const address = useAddress();

  return {
    path: () => (address.get("path") ?? "").split("/").filter(Boolean).join("/"),
    line: () => Math.max(Number.parseInt(address.get("L") ?? "", 10), 0) || undefined,
    to: (path, line) => address.with({ path: path || undefined, L: line?.toString(), view: undefined }),
  };
}

/** The Code tab at a version such as "v3", or at a commit. */
export function codeAddress(projectId: string, at: string, path?: string): string {
  return `/projects/${projectId}/code?${new URLSearchParams({ at, ...(path && { path }) })}`;
}

/** Names what lies at a path, to remember how far it was scrolled. */
export function placeName({ projectId, commit }: Source, path: string): string {
  return `${projectId}.${commit}.${path}`;
}

export function downloadAddress({ downloadPrefix }: Source, path: string): string {
  return downloadPrefix + encodeURIComponent(path);
}

/** Where a path leads from the folder that holds a file. Null if that is outside the repository. */
export function resolvePath(file: string, relative: string): string | null {
  const names = relative.startsWith("/") ? [] : file.split("/").slice(0, -1);

  for (const name of relative.split("/")) {
    if (name === ".." && names.pop() === undefined) return null;
    if (!["", ".", ".."].includes(name)) names.push(name);
  }

  return names.join("/");
}
