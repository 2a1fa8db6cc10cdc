import { useNavigate } from "@solidjs/router";
import GitCommit from "lucide-solid/icons/git-commit-horizontal";
import { type JSX, Match, Show, Suspense, Switch } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { BrowseDelivery } from "../code/browse-delivery.tsx";
import { graphql } from "../generated/gql.ts";
import type { DeliveryEvidenceFragment, PullRequestPaneFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { Loaded, Loading } from "../ui/feedback.tsx";
import { shortCommit } from "../ui/format.tsx";
import { Note, Row } from "../ui/layout.tsx";
import { lazy } from "../ui/lazy.ts";
import { Picker } from "../ui/picker.tsx";
import { ChecksTab } from "./checks-tab.tsx";
import { CopiedFiles } from "./copied-files.tsx";
import { showing } from "./place.ts";
import { ReviewTab } from "./review-tab.tsx";

const ChangesTab = lazy(() => import("./changes-tab.tsx"));

graphql(`
  fragment DeliveryEvidence on Delivery {
    number
    commit
    baseCommit
    summary
    ...Evidence
    ...DeliveryChecks
    review { ...ReviewReport }
    reviews(last: 200) { edges { node { ...ReviewReport } } }
  }
`);

graphql(`
  fragment PullRequestPane on PullRequest {
    ...PullActions
    ...CopiedFiles
    ...BrowsedPull
    actions { requestReview { open reason } }
    delivery { ...DeliveryEvidence }
    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }
    version { ...VersionReceipt }
  }
`);

const EarlierDeliveryQuery = graphql(`
  query EarlierDelivery($id: ID!) {
    node(id: $id) { __typename id ...DeliveryEvidence }
  }
`);

const afresh = { ...showing(undefined), since: undefined };

export const deliveryTabs = ["Changes", "Checks", "Review"];

export function DeliveryPicker(props: { pull: PullRequestPaneFragment }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const latestId = () => props.pull.delivery.id;

  return (
    <Row gap={1}>
      <BrowseDelivery pull={props.pull} />
      <Picker
        compact
        label="Delivery"
        icon={GitCommit}
        choices={nodesOf(props.pull.deliveries)
          .toReversed()
          .map(({ id, number, origin, withdrawn, commit }) => ({
            value: id,
            label: shortCommit(commit),
            hint: `Delivery ${number}${origin === "INTEGRATION" ? `, a ${withdrawn ? "withdrawn " : ""}candidate` : ""}${id === latestId() ? ", the latest" : ""}`,
          }))}
        value={address.get("delivery") ?? latestId()}
        onChange={(id) => navigate(address.with({ delivery: id === latestId() ? undefined : id, ...afresh }))}
      />
    </Row>
  );
}

/** One of `deliveryTabs`, for the latest delivery or the one that the address names. */
export function DeliveryTab(props: { pull: PullRequestPaneFragment; tab: string }): JSX.Element {
  const address = useAddress();
  const earlierId = () => (address.get("delivery") === props.pull.delivery.id ? undefined : address.get("delivery"));

  return (
    <Show
      when={earlierId()}
      keyed
      fallback={<Content pull={props.pull} delivery={props.pull.delivery} tab={props.tab} />}
    >
      {(id) => <Earlier pull={props.pull} id={id} tab={props.tab} />}
    </Show>
  );
}

function Earlier(props: { pull: PullRequestPaneFragment; id: string; tab: string }): JSX.Element {
  const address = useAddress();
  const query = createQuery(EarlierDeliveryQuery, () => ({ id: props.id }));
  const latest = () => address.with({ delivery: undefined, ...afresh });

  return (
    <Loaded
      query={query}
      pick={({ node }) => node?.__typename === "Delivery" && node}
      missing="This delivery does not exist"
      instead={<LinkButton href={latest()}>Show the latest</LinkButton>}
    >
      {(delivery) => (
        <>
          <Note>
            Delivery {delivery().number} is outdated. <a href={latest()}>Show the latest</a>
          </Note>
          <Content pull={props.pull} delivery={delivery()} tab={props.tab} />
        </>
      )}
    </Loaded>
  );
}

function Content(props: {
  pull: PullRequestPaneFragment;
  delivery: DeliveryEvidenceFragment;
  tab: string;
}): JSX.Element {
  return (
    <Switch>
      <Match when={props.tab === "Checks"}>
        <ChecksTab delivery={props.delivery} />
      </Match>
      <Match when={props.tab === "Review"}>
        <ReviewTab pull={props.pull} delivery={props.delivery} />
      </Match>
      <Match when={props.delivery.id} keyed>
        <CopiedFiles pull={props.pull} />
        <Suspense fallback={<Loading />}>
          <ChangesTab pull={props.pull} delivery={props.delivery} />
        </Suspense>
      </Match>
    </Switch>
  );
}
