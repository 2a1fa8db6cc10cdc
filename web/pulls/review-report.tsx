import Clock from "lucide-solid/icons/clock";
import { For, type JSX, Show } from "solid-js";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { graphql } from "../generated/gql.ts";
import type { ReviewReportFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Disclosure, Fact, Facts, Fill, Muted, Section, Stack, Verbatim } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { verdictLook } from "./evidence.tsx";
import { Finding } from "./finding.tsx";

graphql(`
  fragment ReviewReport on Review {
    id
    createdAt
    commit
    verdict
    outdated
    summary
    limitations
    instructions
    attachments { ...Attached }
    reviewer { id name }
    findings { ...Finding }
    rejectedSubmissions { submission problems }
  }
`);

interface ReviewHeadingProps {
  review: ReviewReportFragment;
  outdated?: boolean;
  /** A later review of the same commit counts instead, so only its time tells it apart. */
  replaced?: boolean;
}

export function ReviewHeading(props: ReviewHeadingProps): JSX.Element {
  const counts = () => !props.outdated && !props.replaced;

  return (
    <>
      <strong>{props.review.reviewer.name}</strong>
      <Fill>
        <Muted>
          <Show when={!props.replaced} fallback={<Time at={props.review.createdAt} />}>
            on <Commit id={props.review.commit} />
          </Show>
        </Muted>
      </Fill>
      <Show when={props.outdated}>
        <Status look={{ label: "Outdated", tone: "neutral", icon: Clock }} />
      </Show>
      <Status look={{ ...verdictLook(props.review.verdict), ...(!counts() && { tone: "neutral" }) }} />
    </>
  );
}

export function ReviewReport(props: { review: ReviewReportFragment }): JSX.Element {
  return (
    <Stack gap={4}>
      <Markdown text={props.review.summary} />
      <Show when={props.review.instructions || props.review.attachments.edges.length > 0}>
        <Facts>
          <Fact name="You asked">
            <Markdown text={props.review.instructions ?? ""} />
            <AttachmentList attachments={props.review.attachments} />
          </Fact>
        </Facts>
      </Show>
      <Show when={props.review.findings.length > 0}>
        <Section title="Findings" hint="Defects that the reviewer could show.">
          <For each={props.review.findings}>{(finding) => <Finding finding={finding} />}</For>
        </Section>
      </Show>
      <Show when={props.review.limitations.length > 0}>
        <Section title="Limitations" hint="What the reviewer could not establish.">
          <For each={props.review.limitations}>{(limitation) => <Markdown text={limitation} />}</For>
        </Section>
      </Show>
      <Show when={props.review.rejectedSubmissions.length > 0}>
        <Section title="Rejected submissions" hint="They were invalid, and approve nothing.">
          <For each={props.review.rejectedSubmissions}>
            {(rejected, index) => (
              <Disclosure summary={`Attempt ${index() + 1}`}>
                <Stack gap={2}>
                  <ErrorText message={rejected.problems.join("\n")} />
                  <Verbatim>{rejected.submission}</Verbatim>
                </Stack>
              </Disclosure>
            )}
          </For>
        </Section>
      </Show>
    </Stack>
  );
}
