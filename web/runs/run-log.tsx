import Download from "lucide-solid/icons/download";
import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Fill, Muted, Row, Stack, Verbatim } from "../ui/layout.tsx";
import { createRunOutput } from "./run-output.ts";

const RunLogQuery = graphql(`
  query RunLog($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on Run { log { text offset truncated downloadUrl } }
    }
  }
`);

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with one
const colourCodes = /\u001b\[[\d;?]*[A-Za-z]/g;

export function CommandOutput(props: { text: string | null | undefined }): JSX.Element {
  return <Verbatim>{props.text?.replace(colourCodes, "").trimEnd() || "No output."}</Verbatim>;
}

/** The output of a set-up or a check: as it comes, then as it was kept. */
export function RunLog(props: { run: { id: string; endedAt: string | null } }): JSX.Element {
  const output = createRunOutput(() => (props.run.endedAt ? undefined : props.run.id));
  const query = createQuery(RunLogQuery, () => (props.run.endedAt ? { id: props.run.id } : undefined));

  return (
    <Show when={props.run.endedAt} fallback={<CommandOutput text={output.COMMAND || "Waiting for output…"} />}>
      <Loaded query={query} pick={({ node }) => node?.__typename === "Run" && node}>
        {(run) => (
          <Stack gap={1}>
            <CommandOutput text={run().log?.text} />
            <Show when={run().log?.text ? run().log : null}>
              {(log) => (
                <Muted>
                  <Row gap={1}>
                    <Fill>
                      {log().offset > 0 && "This is the end of the log. "}
                      {log().truncated && "The output was too long to keep whole."}
                    </Fill>
                    <Download />
                    <a href={log().downloadUrl} download="">
                      Download log
                    </a>
                  </Row>
                </Muted>
              )}
            </Show>
          </Stack>
        )}
      </Loaded>
    </Show>
  );
}
