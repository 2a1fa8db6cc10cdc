import CircleCheck from "lucide-solid/icons/circle-check";
import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleX from "lucide-solid/icons/circle-x";
import Hourglass from "lucide-solid/icons/hourglass";
import { type JSX, onMount, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment, ReadinessState } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import styles from "./readiness.module.css";

const CheckProvider = graphql(`
  mutation CheckProvider($input: CheckProviderInput!) {
    result: checkProvider(input: $input) { __typename ...Refusal }
  }
`);

const looks: Record<ReadinessState, StatusLook> = {
  READY: { label: "Ready", tone: "good", icon: CircleCheck },
  BUSY: { label: "Busy", tone: "neutral", icon: Hourglass },
  UNAVAILABLE: { label: "Unavailable", tone: "bad", icon: CircleX },
  CHECK_FAILED: { label: "Check failed", tone: "attention", icon: CircleExclamation },
  UNKNOWN: { label: "Unknown", tone: "neutral", icon: CircleDashed },
};

/** A model's name and readiness, with the way to check it again. `checksAtOnce` does not wait to be asked. */
export function Readiness(props: { model: ModelChoiceFragment; checksAtOnce?: boolean }): JSX.Element {
  const check = createMutation(CheckProvider);

  onMount(() => props.checksAtOnce && check.run({ id: props.model.provider.id }));

  return (
    <div class={styles.readiness}>
      <div>
        <code>{props.model.name}</code>
        <span class={styles.state} title={props.model.readiness.reason ?? undefined}>
          <Status look={looks[props.model.readiness.state]} />
        </span>
        <Button
          look="quiet"
          aria-label={`Check ${props.model.name}`}
          title="Asks the provider for its list of models. It starts no inference."
          busy={check.pending()}
          onClick={() => check.run({ id: props.model.provider.id })}
        >
          Check
        </Button>
      </div>
      {/* Busy comes and goes with every call, and a line for it would make the composer jump. */}
      <Show when={props.model.readiness.state !== "BUSY" && props.model.readiness.reason}>
        {(reason) => <p role="status">{reason()}</p>}
      </Show>
      <ErrorText message={check.error()} />
    </div>
  );
}
