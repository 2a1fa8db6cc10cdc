import type { LucideIcon } from "lucide-solid";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Button } from "./button.tsx";
import { ErrorText } from "./feedback.tsx";
import styles from "./form.module.css";
import { Muted, Row, Stack } from "./layout.tsx";

interface SubmitRowProps extends ParentProps {
  label: string;
  icon?: LucideIcon;
  /** Another action on the screen matters more. */
  minor?: boolean;
  disabled?: boolean;
  busy: boolean;
  /** What the server is doing, for work that can take a while. It stands in for the children while `busy`. */
  doing?: string;
  error: string | null | undefined;
}

/** The end of every form: why it failed, its button, and then any lesser actions or a hint. */
export function SubmitRow(props: SubmitRowProps): JSX.Element {
  // The row takes the focus from a button that goes or is disabled.
  return (
    <div class={styles.submitRow} tabindex="-1">
      <Stack gap={4}>
        <ErrorText message={props.error} />
        <Row>
          <Button
            type="submit"
            look={props.minor ? "plain" : "primary"}
            icon={props.icon}
            disabled={props.disabled}
            busy={props.busy}
          >
            {props.label}
          </Button>
          <Show when={props.busy && props.doing} fallback={props.children}>
            <span role="status">
              <Muted>{props.doing}</Muted>
            </span>
          </Show>
        </Row>
      </Stack>
    </div>
  );
}
