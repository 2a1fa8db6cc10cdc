import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText, FailedPart } from "../ui/feedback.tsx";
import { Muted, Row, Section } from "../ui/layout.tsx";
import styles from "./skills.module.css";

const SkillsQuery = graphql(`
  query Skills {
    workspace { id skillsFolder }
    skills(first: 200) {
      edges { node { name description path problem project { id name } } }
      pageInfo { hasNextPage }
    }
  }
`);

export function SkillsSection(): JSX.Element {
  // Skills are files, so no event tells of a change.
  const query = createQuery(SkillsQuery, () => ({}), "cache-and-network");

  return (
    <Section title="Skills" hint="Folders with a SKILL.md, which a developer reads when they fit the work.">
      <ul class={styles.skills}>
        <For each={nodesOf(query.data()?.skills)}>
          {(skill) => (
            <li>
              <p>
                <code>{skill.name}</code> <Muted>in {skill.project?.name ?? "all projects"}</Muted>
              </p>
              <Show when={skill.problem} fallback={<Muted>{skill.description}</Muted>}>
                <ErrorText message={`${skill.path}/SKILL.md is left out. ${skill.problem}`} />
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Show when={query.data()?.skills.pageInfo.hasNextPage}>
        <Muted>Only the first 200 are listed.</Muted>
      </Show>
      <FailedPart inline query={query} />
      <Show when={query.data()}>
        {(result) => (
          <Muted>
            Put one in <code>{result().workspace.skillsFolder}</code>, or commit it to a project's{" "}
            <code>.agents/skills</code> or <code>.claude/skills</code>.
          </Muted>
        )}
      </Show>
      <Row>
        <Button busy={query.fetching()} onClick={query.refetch}>
          Look again
        </Button>
      </Row>
    </Section>
  );
}
