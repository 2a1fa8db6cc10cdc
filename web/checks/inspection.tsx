import CircleCheck from "lucide-solid/icons/circle-check";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleX from "lucide-solid/icons/circle-x";
import Flag from "lucide-solid/icons/flag";
import { For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { DeliveryFlagKind, DeliveryInspectionFragment } from "../generated/graphql.ts";
import { counted } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Stack } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import styles from "./checks.module.css";

graphql(`
  fragment DeliveryInspection on Delivery {
    id
    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }
    flags { kind message }
  }
`);

type Syntax = NonNullable<DeliveryInspectionFragment["syntax"]>;

const flagLabels: Record<DeliveryFlagKind, string> = {
  SCRIPT_EDITED: "Edits its checks",
  TEST_DELETED: "Deletes tests",
};

/** What must not be missed, for a delivery's one line. */
export function InspectionMarks(props: { delivery: DeliveryInspectionFragment }): JSX.Element {
  return (
    <>
      <Show when={props.delivery.syntax?.errorCount}>
        {(count) => <Status look={{ label: counted(count(), "syntax error"), tone: "bad", icon: CircleX }} />}
      </Show>
      <For each={[...new Set(props.delivery.flags.map(({ kind }) => kind))]}>
        {(kind) => <Status look={{ label: flagLabels[kind], tone: "attention", icon: Flag }} />}
      </For>
    </>
  );
}

export function InspectionReport(props: { delivery: DeliveryInspectionFragment }): JSX.Element {
  const syntax = () => {
    const report = props.delivery.syntax;
    return report && report.parsedFiles + report.excludedFiles + report.unparsedPaths.length > 0 && report;
  };

  return (
    <>
      <Show when={props.delivery.flags.length > 0}>
        <section class={styles.flags} aria-label="Flags">
          <Status look={{ label: "This delivery may have weakened its checks", tone: "attention", icon: Flag }} />
          <For each={props.delivery.flags}>{(flag) => <p>{flag.message}</p>}</For>
        </section>
      </Show>
      <Show when={syntax()}>{(report) => <SyntaxRow syntax={report()} />}</Show>
    </>
  );
}

function SyntaxRow(props: { syntax: Syntax }): JSX.Element {
  const unlisted = () => props.syntax.errorCount - props.syntax.errors.length;

  return (
    <Disclosure
      open={!props.syntax.clean}
      summary={
        <>
          <Fill>
            Syntax <Muted>{counted(props.syntax.parsedFiles, "file")} parsed</Muted>
          </Fill>
          <Status look={syntaxLook(props.syntax)} />
        </>
      }
    >
      <Stack gap={1}>
        <For each={props.syntax.errors}>
          {({ path, line, message }) => (
            <p class={styles.problem}>
              <code>{`${path}:${line}`}</code> {message}
            </p>
          )}
        </For>
        <For each={props.syntax.unparsedPaths}>
          {(path) => (
            <p class={styles.problem}>
              <code>{path}</code> is too large or too deeply nested to parse.
            </p>
          )}
        </For>
        <Muted>
          {unlisted() > 0 && `And ${unlisted()} more. `}
          Changed JavaScript and TypeScript is parsed, not run, and errors that the base had do not count.
          {props.syntax.excludedFiles > 0 && ` Your patterns left out ${counted(props.syntax.excludedFiles, "file")}.`}
        </Muted>
      </Stack>
    </Disclosure>
  );
}

function syntaxLook({ errorCount, clean, unparsedPaths }: Syntax): StatusLook {
  if (errorCount > 0) return { label: counted(errorCount, "new error"), tone: "bad", icon: CircleX };

  return clean
    ? { label: "No new errors", tone: "good", icon: CircleCheck }
    : { label: "Not all parsed", tone: unparsedPaths.length > 0 ? "bad" : "neutral", icon: CircleExclamation };
}
