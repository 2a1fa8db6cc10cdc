import SquareCode from "lucide-solid/icons/square-code";
import type { JSX } from "solid-js";
import { LinkButton } from "../ui/button.tsx";
import { Section } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { createStored } from "../ui/stored.ts";

const byFileAddress = (scheme: string) => (path: string) =>
  `${scheme}://file${path.split("/").map(encodeURIComponent).join("/")}`;
const byQuery = (scheme: string) => (path: string) => `${scheme}://open?file=${encodeURIComponent(path)}`;

const editors = {
  vscode: { label: "VS Code", address: byFileAddress("vscode") },
  cursor: { label: "Cursor", address: byFileAddress("cursor") },
  vscodium: { label: "VSCodium", address: byFileAddress("vscodium") },
  zed: { label: "Zed", address: byFileAddress("zed") },
  idea: { label: "IntelliJ IDEA", address: byQuery("idea") },
};

type Editor = keyof typeof editors;

// It is the browser that hands the link to an editor, so the choice is the browser's too.
const [chosen, setChosen] = createStored<Editor>("editor", "vscode");

export function OpenInEditor(props: { path: string }): JSX.Element {
  return (
    <LinkButton look="quiet" icon={SquareCode} href={editors[chosen()].address(props.path)}>
      Open in {editors[chosen()].label}
    </LinkButton>
  );
}

export function EditorSettings(): JSX.Element {
  const choices = Object.entries(editors).map(([value, { label }]) => ({ value: value as Editor, label }));

  return (
    <Section title="Editor" hint="Where a task's worktree opens. This browser keeps the choice.">
      <Picker label="Editor" choices={choices} value={chosen()} onChange={setChosen} />
    </Section>
  );
}
