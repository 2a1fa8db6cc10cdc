import X from "lucide-solid/icons/x";
import { For, type JSX, Show } from "solid-js";
import { IconButton } from "../ui/button.tsx";
import { Muted } from "../ui/layout.tsx";
import styles from "./rule-list.module.css";

interface RuleListProps {
  label: string;
  rules: string[];
  whenEmpty: string;
  onRemove: (rule: string) => void;
}

/** Things that the user has allowed, each of which they can take back. */
export function RuleList(props: RuleListProps): JSX.Element {
  return (
    <Show when={props.rules.length > 0} fallback={<Muted>{props.whenEmpty}</Muted>}>
      <ul class={styles.rules} aria-label={props.label}>
        <For each={props.rules}>
          {(rule) => (
            <li>
              <code>{rule}</code>
              <IconButton icon={X} label={`Remove ${rule}`} onClick={() => props.onRemove(rule)} />
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}
