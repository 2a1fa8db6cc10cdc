import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { FindingFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useAddress } from "../shell/address.ts";
import { Fact, Facts, Muted } from "../ui/layout.tsx";
import { showing } from "./place.ts";
import styles from "./pulls.module.css";

graphql(`
  fragment Finding on Finding {
    path
    side
    line
    problem
    evidence
    consequence
    fix
  }
`);

export function Finding(props: { finding: FindingFragment }): JSX.Element {
  const address = useAddress();

  return (
    <article class={styles.finding} aria-label="Finding">
      <header>
        <a href={address.with({ tab: "changes", since: undefined, ...showing(props.finding.path, props.finding) })}>
          <Muted>
            <code>
              {props.finding.path}:{props.finding.line}
            </code>
            {props.finding.side === "BEFORE" && " before the change"}
          </Muted>
        </a>
        <Markdown text={props.finding.problem} />
      </header>
      <Facts>
        <Fact name="Evidence">
          <Markdown text={props.finding.evidence} />
        </Fact>
        <Fact name="Consequence">
          <Markdown text={props.finding.consequence} />
        </Fact>
        <Fact name="Smallest fix">
          <Markdown text={props.finding.fix} />
        </Fact>
      </Facts>
    </article>
  );
}
