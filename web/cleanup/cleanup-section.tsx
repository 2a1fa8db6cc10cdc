import Eraser from "lucide-solid/icons/eraser";
import { createSignal, type JSX, Show } from "solid-js";
import { Button } from "../ui/button.tsx";
import { Muted, Row, Section } from "../ui/layout.tsx";
import { CleanupDialog } from "./cleanup-dialog.tsx";
import { diskSize } from "./disk-size.ts";

/** Cleanup for all of a project's tasks or, without one, all of the workspace's. */
export function CleanupSection(props: { projectId?: string }): JSX.Element {
  const [previewing, setPreviewing] = createSignal(false);
  const [outcome, setOutcome] = createSignal("");

  return (
    <Section title="Cleanup" hint="Remove the worktrees of merged and abandoned tasks. You see what would go first.">
      <Row gap={3}>
        <Button icon={Eraser} onClick={() => setPreviewing(true)}>
          Clean up
        </Button>
        <span role="status">
          <Muted>{outcome()}</Muted>
        </span>
      </Row>
      <Show when={previewing()}>
        <CleanupDialog
          scope={{ projectId: props.projectId }}
          onStarted={(bytes) => setOutcome(`Started to remove ${diskSize(bytes)}. Each task shows how it went.`)}
          onClose={() => setPreviewing(false)}
        />
      </Show>
    </Section>
  );
}
