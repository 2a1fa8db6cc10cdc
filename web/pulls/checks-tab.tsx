import { Key } from "@solid-primitives/keyed";
import CircleCheck from "lucide-solid/icons/circle-check";
import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import ListChecks from "lucide-solid/icons/list-checks";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { CheckRowFragment, CheckStatus, DeliveryChecksFragment } from "../generated/graphql.ts";
import { RunLog } from "../runs/run-log.tsx";
import { Empty } from "../ui/feedback.tsx";
import { Commit } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Padded, Stack } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";

graphql(`
  fragment CheckRow on Check {
    id
    command
    origin
    status
    exitCode
    note
    run { id endedAt }
  }
`);

graphql(`
  fragment DeliveryChecks on Delivery {
    id
    commit
    setup { ...CheckRow }
    checks(first: 200) { edges { node { ...CheckRow } } }
  }
`);

const checkLooks: Record<CheckStatus, StatusLook> = {
  PENDING: { label: "Waiting", tone: "neutral", icon: CircleDashed },
  RUNNING: { label: "Running", tone: "neutral" },
  PASSED: { label: "Passed", tone: "good", icon: CircleCheck },
  FAILED: { label: "Failed", tone: "bad", icon: CircleX },
  VOID: { label: "Void", tone: "bad", icon: CircleExclamation },
  SKIPPED: { label: "Skipped", tone: "neutral", icon: CircleSlash },
  INTERRUPTED: { label: "Interrupted", tone: "neutral", icon: CircleSlash },
};

export function ChecksTab(props: { delivery: DeliveryChecksFragment }): JSX.Element {
  const checks = () => [...(props.delivery.setup ? [props.delivery.setup] : []), ...nodesOf(props.delivery.checks)];

  return (
    <Show
      when={checks().length > 0}
      fallback={
        <Empty
          icon={ListChecks}
          title="No checks ran"
          hint="Add check commands in the project's settings, and new tasks will run them."
        />
      }
    >
      <Padded>
        <Stack gap={1}>
          <Key each={checks()} by="id">
            {(check) => <Check check={check()} />}
          </Key>
        </Stack>
        <Muted>
          Run on <Commit id={props.delivery.commit} />, in a checkout that no agent has written to.
        </Muted>
      </Padded>
    </Show>
  );
}

function Check(props: { check: CheckRowFragment }): JSX.Element {
  const look = () => checkLooks[props.check.status];

  return (
    <Disclosure
      open={look().tone === "bad"}
      summary={
        <>
          <Fill>
            <code>{props.check.command}</code> <Muted>{props.check.origin === "SETUP" && "set-up"}</Muted>
          </Fill>
          <Muted>{props.check.exitCode !== null && `exit ${props.check.exitCode}`}</Muted>
          <Status look={look()} />
        </>
      }
    >
      <Stack gap={2}>
        <Show when={props.check.note}>
          <Muted>It {props.check.note}.</Muted>
        </Show>
        <Show when={props.check.run} fallback={<Muted>It has not run.</Muted>}>
          {(run) => <RunLog run={run()} />}
        </Show>
      </Stack>
    </Disclosure>
  );
}
