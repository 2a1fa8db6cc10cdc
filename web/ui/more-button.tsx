import { type JSX, type ParentProps, Show } from "solid-js";
import type { Query } from "../api/query.ts";
import { Button } from "./button.tsx";
import styles from "./feedback.module.css";
import { ErrorText } from "./feedback.tsx";

interface MoreButtonProps extends ParentProps {
  query: Query<unknown>;
  hasMore: boolean;
  onMore: () => void;
}

/** Asks for a list's next page, and says why its query failed. */
export function MoreButton(props: MoreButtonProps): JSX.Element {
  // After a failure the cursor is already set, so setting it again would ask nothing.
  const ask = () => (props.query.error() ? props.query.refetch() : props.onMore());

  return (
    <Show when={props.hasMore || props.query.error()}>
      <div class={styles.more}>
        <Button busy={props.query.fetching()} onClick={ask}>
          {props.hasMore ? props.children : "Try again"}
        </Button>
        <ErrorText message={props.query.error()} />
      </div>
    </Show>
  );
}
