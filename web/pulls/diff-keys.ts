import { useNavigate } from "@solidjs/router";
import type { Accessor } from "solid-js";
import { useAddress } from "../shell/address.ts";
import { onShortcut } from "../shortcuts/shortcuts.ts";
import type { Note } from "./notes.tsx";
import { type Place, parsePlace, showing } from "./place.ts";

interface Changes {
  files: Accessor<{ path: string; previousPath?: string | null }[] | undefined>;
  loadMore: () => void;
  shown: Accessor<string | undefined>;
  notes: Accessor<Note[]>;
}

type Spot = { path: string } & Partial<Place>;

/** More files are asked for this far from the end of those that are loaded. */
const filesAhead = 20;

/** Lets the keys step through a diff's files, and through its findings in the order of their files and lines. */
export function walkChangesWithKeys({ files, loadMore, shown, notes }: Changes): void {
  const address = useAddress();
  const navigate = useNavigate();
  const show = (path: string, place?: Place) => navigate(address.with(showing(path, place)), { replace: true });
  const indexOf = (path: string) => files()?.findIndex((file) => [file.path, file.previousPath].includes(path)) ?? -1;

  function stepFile(step: number): void {
    const list = files() ?? [];
    const index = indexOf(shown() ?? "") + step;
    const file = list[index];

    if (index + filesAhead >= list.length) loadMore();
    if (file) show(file.path);
  }

  function compare(a: Spot, b: Spot): number {
    return (
      indexOf(a.path) - indexOf(b.path) ||
      a.path.localeCompare(b.path) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      Number(a.side === "AFTER") - Number(b.side === "AFTER")
    );
  }

  function stepFinding(step: number): void {
    const here = { path: shown() ?? "", ...parsePlace(address.get("line")) };
    const findings = notes()
      .filter(({ finding }) => finding)
      .sort((a, b) => step * compare(a, b));

    const next = findings.find((finding) => step * compare(finding, here) > 0) ?? findings[0];
    if (next) show(next.path, next);
  }

  onShortcut("nextFile", () => stepFile(1));
  onShortcut("previousFile", () => stepFile(-1));
  onShortcut("nextFinding", () => stepFinding(1));
  onShortcut("previousFinding", () => stepFinding(-1));
}
