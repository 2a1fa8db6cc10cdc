import Archive from "lucide-solid/icons/archive";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Library from "lucide-solid/icons/library";
import Plus from "lucide-solid/icons/plus";
import Search from "lucide-solid/icons/search";
import Star from "lucide-solid/icons/star";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { CatalogRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { Filter, FilterBar, SearchFilter } from "../ui/filters.tsx";
import { counted } from "../ui/format.tsx";
import { Fill, LinkRow, Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./projects.module.css";

graphql(`
  fragment CatalogRow on Project {
    id
    name
    address
    path
    description
    archivedAt
    starCount
    latestVersion { id number }
    origin { id number project { id name } }
  }
`);

const CatalogQuery = graphql(`
  query Catalog($query: String, $archived: Boolean, $after: String) {
    projectCount(query: $query, archived: $archived)
    searchProjects(query: $query, archived: $archived, first: 100, after: $after) {
      edges { node { ...CatalogRow } }
      pageInfo { ...LaterPages }
    }
  }
`);

const statuses = [
  { value: "active", label: "Active", archived: false },
  { value: "archived", label: "Archived", archived: true },
];

export default function CatalogScreen(): JSX.Element {
  const address = useAddress();

  const typed = () => address.get("q") ?? "";
  const status = () => statuses.find(({ value }) => value === address.get("status"));
  const filter = createMemo(() => ({ query: typed().trim() || undefined, archived: status()?.archived }));
  const isFiltered = () => typed() !== "" || filter().archived !== undefined;

  const [reached, setReached] = createSignal<{ filter: object; after: string | null }>();
  const after = () => (reached()?.filter === filter() ? reached()?.after : undefined);
  const query = createQuery(CatalogQuery, () => ({ ...filter(), after: after() }), "cache-and-network");

  return (
    <Screen
      icon={Library}
      title="Projects"
      actions={
        <>
          <LinkButton look="quiet" href="/projects/new">
            Add a repository
          </LinkButton>
          <LinkButton icon={Plus} href="/projects/create">
            New project
          </LinkButton>
        </>
      }
    >
      <FilterBar>
        <SearchFilter label="Search by name, address or description" />
        <Filter label="Status" choices={statuses} />
        <Muted>
          <output>{query.data() && counted(query.data()?.projectCount ?? 0, "project")}</output>
        </Muted>
        <Show when={isFiltered()}>
          <LinkButton look="quiet" href="/projects">
            Clear filters
          </LinkButton>
        </Show>
      </FilterBar>
      <Loaded query={query} pick={(result) => result.searchProjects}>
        {(page) => (
          <Show when={page().edges.length > 0} fallback={<NoProjects filtered={isFiltered()} />}>
            <VirtualRows
              label="Catalog"
              place={`catalog.${JSON.stringify(filter())}`}
              items={nodesOf(page())}
              by={(project) => project.id}
              rowHeight={60}
              onEnd={() =>
                page().pageInfo.hasNextPage &&
                !query.fetching() &&
                setReached({ filter: filter(), after: page().pageInfo.endCursor })
              }
            >
              {(project) => <CatalogRow project={project()} />}
            </VirtualRows>
            <FailedPart query={query} />
          </Show>
        )}
      </Loaded>
    </Screen>
  );
}

function CatalogRow(props: { project: CatalogRowFragment }): JSX.Element {
  const origin = () =>
    props.project.origin && `Forked from ${props.project.origin.project.name} v${props.project.origin.number}`;

  return (
    <LinkRow href={`/projects/${props.project.id}`}>
      <div class={styles.lines}>
        <Fill>
          <strong>{props.project.name}</strong>{" "}
          <Show when={props.project.address !== props.project.name}>
            <Muted>
              <code>{props.project.address}</code>
            </Muted>
          </Show>
        </Fill>
        <Fill>
          <Muted>{[origin(), props.project.description].filter(Boolean).join(" · ") || props.project.path}</Muted>
        </Fill>
      </div>
      <Show when={props.project.archivedAt}>
        <Status look={{ label: "Archived", tone: "neutral", icon: Archive }} />
      </Show>
      <Show when={props.project.starCount > 0}>
        <Status look={{ label: counted(props.project.starCount, "star"), tone: "neutral", icon: Star }} />
      </Show>
      <Muted>v{props.project.latestVersion.number}</Muted>
    </LinkRow>
  );
}

function NoProjects(props: { filtered: boolean }): JSX.Element {
  return (
    <Show
      when={!props.filtered}
      fallback={
        <Empty icon={Search} title="No project matches these filters">
          <LinkButton href="/projects">Clear the filters</LinkButton>
        </Empty>
      }
    >
      <Empty icon={FolderGit} title="No projects yet" hint="Add a repository of yours, or start a new one here.">
        <Row>
          <LinkButton href="/projects/new">Add a repository</LinkButton>
          <LinkButton href="/projects/create">New project</LinkButton>
        </Row>
      </Empty>
    </Show>
  );
}
