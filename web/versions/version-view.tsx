import { useNavigate } from "@solidjs/router";
import ArrowLeft from "lucide-solid/icons/arrow-left";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import Clock from "lucide-solid/icons/clock";
import FolderTree from "lucide-solid/icons/folder-tree";
import GitCompare from "lucide-solid/icons/git-compare";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import { ForkButton } from "../projects/fork-button.tsx";
import { Receipt } from "../pulls/receipt.tsx";
import { useAddress } from "../shell/address.ts";
import { timelineHref } from "../timeline/address.ts";
import { IconLink, LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Muted, Padded, Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { Comparison } from "./comparison.tsx";
import { versionChoices } from "./version-choices.ts";
import type { VersionedProject } from "./version-list.tsx";
import styles from "./versions.module.css";

const VersionQuery = graphql(`
  query Version($id: ID!, $number: Int!) {
    project(id: $id) {
      id
      version(number: $number) { ...VersionRow ...VersionReceipt }
    }
  }
`);

/** One version: its receipt, and how it differs from the one before it or from any other. */
export default function VersionView(props: { project: VersionedProject; number: number }): JSX.Element {
  const { number } = props;
  const { id } = props.project;
  const name = `v${number}`;
  const address = useAddress();
  const navigate = useNavigate();
  const query = createQuery(VersionQuery, () => ({ id, number }), "cache-and-network");

  const others = () => versionChoices(props.project.latestVersion.number).filter(({ value }) => value !== name);
  const against = () => address.get("against") ?? (number > 0 ? `v${number - 1}` : undefined);

  return (
    <Loaded
      query={query}
      pick={(result) => result.project?.version}
      missing="This version does not exist"
      instead={<LinkButton href={`/projects/${id}/versions`}>Show all versions</LinkButton>}
    >
      {(version) => (
        <>
          <header class={styles.header}>
            <IconLink icon={ArrowLeft} label="All versions" href={`/projects/${id}/versions`} />
            <h2>
              {name} · <CodeSpans text={version().pullRequest?.title ?? "Where the project started"} />
            </h2>
          </header>
          <div class={styles.page}>
            <Padded>
              <Row wrap>
                <Show when={version().pullRequest}>
                  {(pull) => (
                    <LinkButton icon={GitPullRequest} href={address.withTask(pull().task.id)}>
                      Pull request #{pull().number}
                    </LinkButton>
                  )}
                </Show>
                <Show when={version().available}>
                  <LinkButton icon={FolderTree} href={codeAddress(id, name)}>
                    Browse files
                  </LinkButton>
                  <ForkButton project={props.project} number={number} />
                </Show>
                <LinkButton icon={Clock} href={timelineHref(id, version().id)}>
                  Show on the timeline
                </LinkButton>
              </Row>
              <Receipt version={version()} isLost={!version().available} />
            </Padded>
            <Show
              when={version().available}
              fallback={
                <Empty
                  icon={CircleExclamation}
                  title="This history is unavailable"
                  hint="Git no longer has this commit, so its files cannot be shown. Fetch it from another copy to bring it back."
                />
              }
            >
              <Show when={others().length > 0}>
                <div class={styles.compare}>
                  <h3>Changes in {name} against</h3>
                  <Picker
                    compact
                    label="Version to compare with"
                    icon={GitCompare}
                    choices={others()}
                    value={against()}
                    onChange={(other) =>
                      navigate(address.with({ against: other, path: undefined, pathPart: undefined }))
                    }
                  />
                  <Show when={version().followsOutsideCommits && against() === `v${number - 1}`}>
                    <Muted>This includes commits made outside Wardroom.</Muted>
                  </Show>
                </div>
              </Show>
              <Show when={against()} keyed>
                {(from) => <Comparison id={id} from={from} to={name} />}
              </Show>
            </Show>
          </div>
        </>
      )}
    </Loaded>
  );
}
