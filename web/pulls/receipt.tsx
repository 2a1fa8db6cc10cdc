import { For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { VersionReceiptFragment } from "../generated/graphql.ts";
import { RevertButton } from "../landing/revert-button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Commit, counted, Time } from "../ui/format.tsx";
import { Disclosure, Fact, Facts, Muted } from "../ui/layout.tsx";
import { verdictLook } from "./evidence.tsx";

graphql(`
  fragment VersionReceipt on Version {
    id
    createdAt
    number
    branch
    commit
    noteProblem
    actions { revert { open reason } }
    receipt {
      models { name calls inputTokens outputTokens estimated }
      previousCommit
      checks { command exitCode }
      unverified
      review { verdict reviewer model }
      developer
      developerModel
      mergedBy
    }
  }
`);

export function Receipt(props: { version: VersionReceiptFragment; isLost?: boolean }): JSX.Element {
  return (
    <>
      <p>
        <Commit id={props.version.commit} /> {props.version.receipt ? "landed on" : "was recorded on"}{" "}
        <code>{props.version.branch}</code> as version v{props.version.number}.
      </p>
      <Show when={props.version.receipt}>
        {(receipt) => (
          <Disclosure open summary="Receipt">
            <Facts>
              <Fact name="Commit">
                <Commit id={receipt().previousCommit} /> → <Commit id={props.version.commit} />
              </Fact>
              <Fact name="Checks">
                <For each={receipt().checks}>
                  {(check) => (
                    <p>
                      <code>{check.command}</code> <Muted>exit {check.exitCode}</Muted>
                    </p>
                  )}
                </For>
                {receipt().unverified && "Merged unverified, with your consent"}
              </Fact>
              <Fact name="Review">
                <Show when={receipt().review} fallback="Review was off">
                  {(review) => (
                    <>
                      {verdictLook(review().verdict).label} by {review().reviewer} <Muted>on {review().model}</Muted>
                    </>
                  )}
                </Show>
              </Fact>
              <Fact name="Written by">
                <Show when={receipt().developer} fallback="No agent">
                  {receipt().developer} <Muted>on {receipt().developerModel}</Muted>
                </Show>
              </Fact>
              <Fact name="Tokens">
                <For each={receipt().models} fallback="None recorded">
                  {(use) => (
                    <p>
                      {use.estimated && "About "}
                      {use.inputTokens.toLocaleString()} in, {use.outputTokens.toLocaleString()} out{" "}
                      <Muted>
                        {counted(use.calls, "call")} to {use.name}
                      </Muted>
                    </p>
                  )}
                </For>
              </Fact>
              <Fact name="Merged by">
                {receipt().mergedBy.replace(/^the user/, "You")}{" "}
                <Muted>
                  <Time at={props.version.createdAt} />
                </Muted>
              </Fact>
            </Facts>
          </Disclosure>
        )}
      </Show>
      <ErrorText message={props.version.noteProblem && `The receipt has no Git note: ${props.version.noteProblem}`} />
      <Show when={props.version.receipt}>
        <RevertButton version={props.version} isLost={props.isLost} />
      </Show>
    </>
  );
}
