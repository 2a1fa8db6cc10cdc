import { Key } from "@solid-primitives/keyed";
import CircleCheck from "lucide-solid/icons/circle-check";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { CallOutcome, CallRowFragment } from "../generated/graphql.ts";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Disclosure, Fact, Facts, Fill, Muted, Stack, Verbatim } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { costText, durationText, tokenCount } from "./spend.ts";

graphql(`
  fragment CallRow on ModelCall {
    id
    createdAt
    outcome
    problem
    providerName
    modelName
    servedModel
    responseId
    finishReason
    inputTokens
    cachedTokens
    outputTokens
    estimated
    cost
    durationMs
  }
`);

const CallsQuery = graphql(`
  query RunCalls($id: ID!, $after: String) {
    node(id: $id) {
      __typename
      id
      ... on Run {
        calls(first: 200, after: $after) {
          edges { node { ...CallRow } }
          pageInfo { ...LaterPages }
        }
      }
    }
  }
`);

const RawResponseQuery = graphql(`
  query RawResponse($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on ModelCall { rawResponse }
    }
  }
`);

const outcomeLooks: Record<CallOutcome, StatusLook> = {
  COMPLETE: { label: "Complete", tone: "neutral", icon: CircleCheck },
  INCOMPLETE: { label: "Incomplete", tone: "bad", icon: CircleSlash },
  REJECTED: { label: "Rejected", tone: "bad", icon: CircleX },
  FAILED: { label: "Failed", tone: "bad", icon: CircleX },
};

/** Each model call of a run, with where it went and what came back. */
export function RunInspector(props: { runId: string }): JSX.Element {
  const query = createWholeListQuery(
    CallsQuery,
    () => ({ id: props.runId }),
    ({ node }) => (node?.__typename === "Run" ? node.calls.pageInfo : undefined),
  );

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "Run" && node.calls}>
      {(calls) => (
        <Key each={nodesOf(calls())} by="id" fallback={<Muted>No call has ended yet.</Muted>}>
          {(call, index) => <Call call={call()} number={index() + 1} />}
        </Key>
      )}
    </Loaded>
  );
}

function Call(props: { call: CallRowFragment; number: number }): JSX.Element {
  return (
    <Disclosure
      summary={
        <>
          <Fill>
            Call {props.number} · {tokenCount(props.call)} · {durationText(props.call.durationMs)}
          </Fill>
          <Status look={outcomeLooks[props.call.outcome]} />
        </>
      }
    >
      <Stack gap={2}>
        <ErrorText message={props.call.problem} />
        <Facts>
          <Fact name="Asked">
            {props.call.modelName} {props.call.providerName && `at ${props.call.providerName}`} ·{" "}
            <Time at={props.call.createdAt} />
          </Fact>
          <Show when={props.call.servedModel ?? props.call.responseId ?? props.call.finishReason}>
            <Fact name="Answered">
              {[props.call.servedModel, props.call.responseId, props.call.finishReason].filter(Boolean).join(" · ")}
            </Fact>
          </Show>
          <Fact name={props.call.estimated ? "Tokens, estimated" : "Tokens"}>
            {props.call.inputTokens.toLocaleString()} in ({props.call.cachedTokens.toLocaleString()} cached),{" "}
            {props.call.outputTokens.toLocaleString()} out
          </Fact>
          <Fact name="Cost">{costText(props.call.cost)}</Fact>
        </Facts>
        <RawResponse id={props.call.id} />
      </Stack>
    </Disclosure>
  );
}

function RawResponse(props: { id: string }): JSX.Element {
  const query = createQuery(RawResponseQuery, () => ({ id: props.id }));

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "ModelCall" && node}>
      {(call) => <Verbatim>{call().rawResponse || "Nothing came back."}</Verbatim>}
    </Loaded>
  );
}
