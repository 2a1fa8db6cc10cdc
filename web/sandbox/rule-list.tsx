import X from "lucide-solid/icons/x";
import { createSignal, For, type JSX, Show } from "solid-js";
import { IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted, Stack } from "../ui/layout.tsx";
import styles from "./rule-list.module.css";

interface RuleListProps {
  label: string;
  rules: string[];
  whenEmpty: string;
  onRemove: (rule: string) => Promise<unknown>;
  /** Why the last removal failed. */
  error: string | undefined;
}

/** Things that the user has allowed, each of which they can take back. */
export function RuleList(props: RuleListProps): JSX.Element {
  return (
    <Stack gap={2}>
      <Show when={props.rules.length > 0} fallback={<Muted>{props.whenEmpty}</Muted>}>
        <ul class={styles.rules} aria-label={props.label}>
          <For each={props.rules}>{(rule) => <Rule rule={rule} onRemove={props.onRemove} />}</For>
        </ul>
      </Show>
      <ErrorText message={props.error} />
    </Stack>
  );
}

function Rule(props: { rule: string; onRemove: RuleListProps["onRemove"] }): JSX.Element {
  const [removing, setRemoving] = createSignal(false);

  async function remove(): Promise<void> {
    setRemoving(true);
    await props.onRemove(props.rule);
    setRemoving(false);
  }

  return (
    <li>
      <code>{props.rule}</code>
      <IconButton icon={X} label={`Remove ${props.rule}`} busy={removing()} onClick={remove} />
    </li>
  );
}
