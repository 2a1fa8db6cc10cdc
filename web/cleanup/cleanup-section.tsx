import { useNavigate } from "@solidjs/router";
import Eraser from "lucide-solid/icons/eraser";
import { createSignal, type JSX, Show } from "solid-js";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { Row, Section } from "../ui/layout.tsx";
import { CleanupDialog } from "./cleanup-dialog.tsx";
import { CleanupProgress } from "./cleanup-progress.tsx";

/** Cleanup for all of a project's tasks or, without one, all of the workspace's. */
export function CleanupSection(props: { projectId?: string }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const [taskIds, setTaskIds] = createSignal<string[]>();

  const show = (cleanup: "open" | undefined) => navigate(address.with({ cleanup }), { replace: true });

  return (
    <Section title="Cleanup" hint="Remove the worktrees of merged and abandoned tasks. You see what would go first.">
      <Row gap={3}>
        <Button icon={Eraser} onClick={() => show("open")}>
          Clean up
        </Button>
        <div role="status">
          <Show when={taskIds()} keyed>
            {(ids) => <CleanupProgress taskIds={ids} />}
          </Show>
        </div>
      </Row>
      <Show when={address.get("cleanup")}>
        <CleanupDialog scope={{ projectId: props.projectId }} onStarted={setTaskIds} onClose={() => show(undefined)} />
      </Show>
    </Section>
  );
}
