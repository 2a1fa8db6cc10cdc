import { Key } from "@solid-primitives/keyed";
import CircleCheck from "lucide-solid/icons/circle-check";
import CircleDashed from "lucide-solid/icons/circle-dashed";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import RotateCw from "lucide-solid/icons/rotate-cw";
import { type JSX, type ParentProps, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { DeclaredCheckActions } from "../checks/declared-check.tsx";
import { InspectionReport } from "../checks/inspection.tsx";
import { graphql } from "../generated/gql.ts";
import type {
  BaseResult,
  CheckOrigin,
  CheckRowFragment,
  CheckStatus,
  DeliveryChecksFragment,
} from "../generated/graphql.ts";
import { RunLog } from "../runs/run-log.tsx";
import { Button } from "../ui/button.tsx";
import { RunningTime } from "../ui/elapsed.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Disclosure, Muted, Padded, Row, Stack } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { RerunChecks } from "./pull-commands.ts";
import styles from "./pulls.module.css";

graphql(`
  fragment CheckRow on Check {
    id
    command
    origin
    status
    exitCode
    note
    createdAt
    run { id createdAt endedAt }
    baseResult
    baseRun { id endedAt }
  }
`);

graphql(`
  fragment DeliveryChecks on Delivery {
    id
    commit
    ...DeliveryInspection
    pullRequest { id }
    checkActions { rerun { open reason } decide { open reason } }
    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }
    setup { ...CheckRow }
    checks(first: 200) { edges { node { ...CheckRow } } }
  }
`);

const originNotes: Partial<Record<CheckOrigin, string>> = { SETUP: "set-up", DECLARED: "declared by the developer" };

const baseNotes: Record<BaseResult, string> = {
  PASSED: "It passes on the base.",
  FAILED: "It fails on the base too.",
  UNKNOWN: "It could not be compared with the base.",
};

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
  const rerun = createMutation(RerunChecks);
  const checks = () => [...(props.delivery.setup ? [props.delivery.setup] : []), ...nodesOf(props.delivery.checks)];
  const actions = () => props.delivery.checkActions;

  return (
    <Padded>
      <InspectionReport delivery={props.delivery} />
      <Show
        when={checks().length > 0}
        fallback={
          <Muted>No checks ran. Add check commands in the project's settings, and new tasks will run them.</Muted>
        }
      >
        <Stack gap={1}>
          <Key each={checks()} by="id">
            {(check) => (
              <Check check={check()} open={checkLooks[check().status].tone === "bad" || check().status === "RUNNING"}>
                <Show when={check().origin === "DECLARED"}>
                  <DeclaredCheckActions id={check().id} availability={actions().decide} />
                </Show>
              </Check>
            )}
          </Key>
        </Stack>
        <Row wrap>
          <Button
            icon={RotateCw}
            disabled={!actions().rerun.open}
            title="The review runs again too"
            busy={rerun.pending()}
            onClick={() => rerun.run({ id: props.delivery.pullRequest.id })}
          >
            Rerun checks
          </Button>
          <Muted>
            <Show when={actions().rerun.open} fallback={actions().rerun.reason}>
              They run on <Commit id={props.delivery.commit} />, in a checkout that no agent has written to.
            </Show>
          </Muted>
        </Row>
        <ErrorText message={rerun.error()} />
      </Show>
      <History checks={props.delivery.earlierChecks} />
    </Padded>
  );
}

function History(props: { checks: DeliveryChecksFragment["earlierChecks"] }): JSX.Element {
  const earlier = () => nodesOf(props.checks).toReversed();

  return (
    <Show when={earlier().length > 0}>
      <Disclosure
        summary={`Earlier results (${props.checks.pageInfo.hasPreviousPage ? "the last " : ""}${earlier().length})`}
      >
        <Key each={earlier()} by="id">
          {(check) => <Check check={check()} dated />}
        </Key>
      </Disclosure>
    </Show>
  );
}

function Check(props: ParentProps<{ check: CheckRowFragment; open?: boolean; dated?: boolean }>): JSX.Element {
  return (
    <Disclosure
      open={props.open}
      summary={
        <>
          <span class={styles.command}>
            <code>{props.check.command}</code>{" "}
            <Muted>
              {originNotes[props.check.origin]} {props.dated && <Time at={props.check.createdAt} />}
            </Muted>
          </span>
          <Muted>{props.check.exitCode !== null && `exit ${props.check.exitCode}`}</Muted>
          <RunningTime since={props.check.status === "RUNNING" ? props.check.run?.createdAt : null} />
          <Status look={checkLooks[props.check.status]} />
        </>
      }
    >
      <Stack gap={2}>
        <Show when={props.check.note}>
          <Muted>
            It {props.check.note}. {props.check.baseResult && baseNotes[props.check.baseResult]}
          </Muted>
        </Show>
        {props.children}
        <Show when={props.check.run} fallback={<Muted>It has not run.</Muted>}>
          {(run) => <RunLog run={run()} />}
        </Show>
        <Show when={props.check.baseRun}>
          {(run) => (
            <Disclosure summary="Output on the base">
              <RunLog run={run()} />
            </Disclosure>
          )}
        </Show>
      </Stack>
    </Disclosure>
  );
}
