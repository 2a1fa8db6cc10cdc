import Eye from "lucide-solid/icons/eye";
import { For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { ReviewReportFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { Empty, ErrorText } from "../ui/feedback.tsx";
import { Commit } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Padded, Row, Section, Stack, Verbatim } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { verdictLook } from "./evidence.tsx";
import { Finding } from "./finding.tsx";

graphql(`
  fragment ReviewReport on Review {
    id
    commit
    verdict
    summary
    limitations
    reviewer { id name }
    findings { ...Finding }
    rejectedSubmissions { submission problems }
  }
`);

export function ReviewTab(props: { review: ReviewReportFragment | null }): JSX.Element {
  return (
    <Show when={props.review} fallback={<Empty icon={Eye} title="This delivery has no review" />}>
      {(review) => (
        <Padded>
          <Stack gap={2}>
            <Row>
              <strong>{review().reviewer.name}</strong>
              <Fill>
                <Muted>
                  on <Commit id={review().commit} />
                </Muted>
              </Fill>
              <Status look={verdictLook(review().verdict)} />
            </Row>
            <Markdown text={review().summary} />
          </Stack>
          <For each={review().findings}>{(finding) => <Finding finding={finding} />}</For>
          <Show when={review().limitations.length > 0}>
            <Section title="Limitations" hint="What the reviewer could not establish.">
              <For each={review().limitations}>{(limitation) => <Markdown text={limitation} />}</For>
            </Section>
          </Show>
          <Show when={review().rejectedSubmissions.length > 0}>
            <Section title="Rejected submissions" hint="They were invalid, and approve nothing.">
              <For each={review().rejectedSubmissions}>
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
        </Padded>
      )}
    </Show>
  );
}
