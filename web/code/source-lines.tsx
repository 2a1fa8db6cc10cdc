import { createWindowSize } from "@solid-primitives/resize-observer";
import { useNavigate } from "@solidjs/router";
import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { findColours, MAX_PAINTED_CHARS, paint } from "../colours/paint.ts";
import { graphql } from "../generated/gql.ts";
import type { ShownContentFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { FailedPart } from "../ui/feedback.tsx";
import { shortCommit } from "../ui/format.tsx";
import { Fill } from "../ui/layout.tsx";
import { keepScroll } from "../ui/list-place.ts";
import { LineOrigin } from "./line-origin.tsx";
import { placeName, type Source, useCodePlace } from "./place.ts";
import styles from "./source-lines.module.css";

const BlameQuery = graphql(`
  query Blame($id: ID!, $at: String!, $path: String!) {
    project(id: $id) {
      id
      snapshot(at: $at) { entry(path: $path) { blame { spans { ...BlamedLines } } } }
    }
  }
`);

interface SourceLinesProps {
  source: Source;
  path: string;
  content: ShownContentFragment;
  blamed: boolean;
}

interface NearLines {
  first: number;
  last: number;
}

const LINE_HEIGHT = 20;
/** The lines near the view change once in this many. */
const NEAR_STEP = 20;

/** The text is one element, so that it is quick to draw and the browser can search and copy all of it. */
export function SourceLines(props: SourceLinesProps): JSX.Element {
  const { source, path, content } = props;
  const address = useAddress();
  const place = useCodePlace();
  const navigate = useNavigate();

  const line = createMemo(() => ((place.line() ?? 0) <= content.lineCount ? place.line() : undefined));
  const variables = { id: source.projectId, at: source.commit, path };
  // A merge gives a commit its version, so this is asked afresh.
  const blame = createQuery(BlameQuery, () => (props.blamed || line() ? variables : undefined), "cache-and-network");
  const spans = () => blame.data()?.project?.snapshot?.entry?.blame?.spans;

  const [stepsDown, setStepsDown] = createSignal(0);
  const screen = createWindowSize();
  const near = createMemo(() => ({
    first: Math.max((stepsDown() - 1) * NEAR_STEP, 1),
    last: (stepsDown() + 2) * NEAR_STEP + Math.ceil(screen.height / LINE_HEIGHT),
  }));

  const [mark, setMark] = createSignal<HTMLElement>();
  createEffect(
    on([mark, line], ([element], previous) => element?.scrollIntoView({ block: previous ? "nearest" : "center" })),
  );

  const select = (number: number) =>
    navigate(address.with({ L: String(Math.min(Math.max(number, 1), content.lineCount)) }), { replace: true });

  function step(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by === undefined) return;

    event.preventDefault();
    select((line() ?? 0) + by);
  }

  return (
    <>
      <div
        class={styles.scroller}
        ref={(element) => line() || keepScroll(`lines.${placeName(source, path)}`, element)}
        onScroll={(event) => setStepsDown(Math.floor(event.currentTarget.scrollTop / LINE_HEIGHT / NEAR_STEP))}
      >
        <div class={styles.lines} style={{ "--line-height": `${LINE_HEIGHT}px` }}>
          <Show when={line()}>
            {(number) => <div class={styles.mark} style={{ "--from": number() }} ref={setMark} />}
          </Show>
          <Show when={props.blamed}>
            <nav class={styles.blame} aria-label="Blame" aria-busy={!spans()}>
              <For each={spans()?.filter(({ from, to }) => to >= near().first && from <= near().last)}>
                {({ from, to, commit, subject, version, delivery }) => (
                  <a href={address.with({ L: String(from) })} title={subject} style={{ "--from": from, "--to": to }}>
                    <strong>
                      {version
                        ? `v${version.number}`
                        : delivery
                          ? `#${delivery.pullRequest.number}`
                          : shortCommit(commit)}
                    </strong>
                    <Fill>
                      <CodeSpans text={subject} />
                    </Fill>
                  </a>
                )}
              </For>
            </nav>
          </Show>
          <div
            class={styles.numbers}
            role="spinbutton"
            tabindex="0"
            aria-label="Line to trace"
            aria-valuemin={1}
            aria-valuemax={content.lineCount}
            aria-valuenow={line()}
            title="Choose a line to see where it came from"
            onClick={(event) => select(Math.floor(event.offsetY / LINE_HEIGHT) + 1)}
            onKeyDown={step}
          >
            {Array.from({ length: content.lineCount }, (_, index) => index + 1).join("\n")}
          </div>
          <Coloured path={path} text={content.text} near={near()} />
        </div>
      </div>
      <Show when={line()}>
        {(number) => <LineOrigin projectId={source.projectId} line={number()} spans={spans()} error={blame.error()} />}
      </Show>
      <FailedPart query={line() || props.blamed ? blame : undefined} />
    </>
  );
}

/** Shows plain text at once, and then colours the lines that are near the view. */
function Coloured(props: { path: string; text: string; near: NearLines }): JSX.Element {
  // To Git a lone carriage return ends no line, and the numbers must be Git's.
  const text = props.text.replaceAll("\r", "␍");
  const code = (<code>{text}</code>) as HTMLElement;
  const colours = findColours(props.path, text);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];

  createEffect(() => {
    const found = colours();
    const from = lineStarts[props.near.first - 1] ?? text.length;
    const to = Math.min(lineStarts[props.near.last] ?? text.length, from + MAX_PAINTED_CHARS);

    if (found) paint(code, found, { offset: 0, from, to });
  });

  return <pre class={styles.text}>{code}</pre>;
}
