import { makeEventListener } from "@solid-primitives/event-listener";
import { useParams } from "@solidjs/router";
import FolderGit from "lucide-solid/icons/folder-git-2";
import { type JSX, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Screen } from "../shell/screen.tsx";
import { NewTaskButton } from "../tasks/composer/open-composer.tsx";
import { LinkButton } from "../ui/button.tsx";
import { ErrorText, Loaded, Loading } from "../ui/feedback.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { ArchivedBanner } from "./archiving.tsx";
import { tabPages } from "./pages.ts";
import styles from "./projects.module.css";
import { StarButton } from "./star-button.tsx";
import { projectTabs } from "./tabs.ts";

graphql(`
  fragment ProjectFrame on Project {
    ...ProjectChoice
    ...ProjectSettings
    ...CatalogRow
    ...ForkRow
  }
`);

const ProjectQuery = graphql(`
  query Project($id: ID!) {
    project(id: $id) {
      ...ProjectFrame
      ...ProjectStars
      problem { message }
      homeRoom { id archivedAt }
    }
  }
`);

export default function ProjectScreen(): JSX.Element {
  const params = useParams();

  return (
    <Show when={params.id} keyed>
      {(id) => <Project id={id} tab={params.tab} />}
    </Show>
  );
}

function Project(props: { id: string; tab: string | undefined }): JSX.Element {
  const query = createQuery(ProjectQuery, () => ({ id: props.id }), "cache-and-network");
  const current = () => tabPages.find(({ path }) => path === props.tab) ?? tabPages[0];

  // No event tells when the repository is moved or repaired.
  makeEventListener(window, "focus", query.refetch);

  return (
    <Screen
      icon={FolderGit}
      title={query.data()?.project?.name ?? "Project"}
      actions={
        <Show when={query.data()?.project}>
          {(project) => (
            <>
              <StarButton project={project()} />
              <NewTaskButton look="quiet" roomId={project().homeRoom.id} />
            </>
          )}
        </Show>
      }
    >
      <Loaded
        query={query}
        pick={(result) => result.project}
        missing="This project does not exist"
        instead={<LinkButton href="/projects">Show all projects</LinkButton>}
      >
        {(project) => (
          <>
            <Tabs
              label="Project"
              tabs={tabPages.map((tab) => ({
                label: tab.label,
                href: `/projects/${props.id}/${tab.path}`,
                current: tab === current(),
              }))}
            />
            <ArchivedBanner project={project()} />
            <Show when={project().homeRoom.archivedAt && !project().archivedAt && current().path !== "chat"}>
              <div class={styles.banner}>
                <p>Its room is archived, so its tasks can start only from another room.</p>
                <LinkButton href={`/projects/${props.id}/chat`}>Open its room</LinkButton>
              </div>
            </Show>
            <Show when={project().problem}>
              <div class={styles.banner}>
                <ErrorText message={project().problem?.message} />
                <Show when={current().path !== "settings"}>
                  <LinkButton href={`/projects/${props.id}/settings`}>Open settings</LinkButton>
                </Show>
              </div>
            </Show>
            {/* A Suspense that has shown one tab would hold up every navigation while it loads the next. */}
            <Show when={current()} keyed>
              {({ path }) => (
                <Suspense fallback={<Loading />}>
                  <Dynamic component={projectTabs[path]} project={project()} onSaved={query.refetch} />
                </Suspense>
              )}
            </Show>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
