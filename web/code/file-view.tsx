import Download from "lucide-solid/icons/download";
import File from "lucide-solid/icons/file";
import FileSymlink from "lucide-solid/icons/file-symlink";
import { type JSX, Match, Show, Suspense, Switch } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { ShownContentFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { byteSize } from "../ui/byte-size.ts";
import { Empty, Loading } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Muted, Note, Row } from "../ui/layout.tsx";
import { lazy } from "../ui/lazy.ts";
import { keepScroll } from "../ui/list-place.ts";
import { Tabs } from "../ui/tabs.tsx";
import styles from "./code.module.css";
import { downloadAddress, placeName, resolvePath, type Source, useCodePlace } from "./place.ts";
import { SourceLines } from "./source-lines.tsx";

const RenderedDocument = lazy(() => import("./rendered-document.tsx"));

graphql(`
  fragment ShownContent on FileContent {
    format
    sizeBytes
    text
    lineCount
    truncated
  }
`);

const isMarkdown = (path: string) => /\.(md|markdown)$/i.test(path);
const isDrawing = (path: string) => /\.svg$/i.test(path);

export function FileView(props: { source: Source; path: string; content: ShownContentFragment }): JSX.Element {
  const { source, path, content } = props;
  const address = useAddress();
  const place = useCodePlace();

  const hasLines = content.format === "TEXT" && content.lineCount > 0;
  const views = hasLines ? [...(isMarkdown(path) || isDrawing(path) ? ["Preview"] : []), "Code", "Blame"] : [];
  const view = () =>
    views.find((name) => name.toLowerCase() === address.get("view")) ?? (place.line() ? "Code" : views[0]);

  return (
    <>
      <Tabs
        label="File"
        tabs={views.map((label) => ({
          label,
          href: address.with({ view: label.toLowerCase() }),
          current: label === view(),
        }))}
      >
        <Row>
          <Muted>
            {hasLines && !content.truncated && `${counted(content.lineCount, "line")} · `}
            {byteSize(content.sizeBytes)}
          </Muted>
          <a
            class={styles.download}
            href={downloadAddress(source, path)}
            download=""
            aria-label="Download"
            title="Download"
          >
            <Download />
          </a>
        </Row>
      </Tabs>
      <Show when={content.truncated}>
        <Note>Only the start of this large file is shown. Download it to read the rest.</Note>
      </Show>
      <Switch fallback={<Empty icon={File} title="This file is empty" />}>
        <Match when={content.format === "BINARY"}>
          <Empty icon={File} title="This is a binary file" hint="Download it to open it." />
        </Match>
        <Match when={content.format === "LFS_POINTER"}>
          <Empty icon={File} title="This file is kept in Git LFS" hint="The commit holds only a pointer to it." />
        </Match>
        <Match when={content.format === "IMAGE" || view() === "Preview"}>
          <div class={styles.folder} ref={(element) => keepScroll(`preview.${placeName(source, path)}`, element)}>
            <Show
              when={isMarkdown(path)}
              fallback={<img class={styles.image} src={downloadAddress(source, path)} alt={path} />}
            >
              <Preview source={source} path={path} text={content.text} />
            </Show>
          </div>
        </Match>
        <Match when={hasLines}>
          <SourceLines source={source} path={path} content={content} blamed={view() === "Blame"} />
        </Match>
      </Switch>
    </>
  );
}

/** A document as it is meant to be read. */
export function Preview(props: { source: Source; path: string; text: string }): JSX.Element {
  return (
    <div class={styles.document}>
      <Show when={isMarkdown(props.path)} fallback={<pre class={styles.plain}>{props.text}</pre>}>
        <Suspense fallback={<Loading />}>
          <RenderedDocument {...props} />
        </Suspense>
      </Show>
    </div>
  );
}

export function LinkView(props: { path: string; target: string }): JSX.Element {
  const place = useCodePlace();
  const inside = props.target.startsWith("/") ? null : resolvePath(props.path, props.target);

  return (
    <Empty
      icon={FileSymlink}
      title="This is a symbolic link"
      hint={
        <>
          It leads to <code>{props.target}</code>
          {inside === null ? ", which is outside the repository." : "."}
        </>
      }
    >
      <Show when={inside !== null}>
        <LinkButton href={place.to(inside ?? "")}>Follow it</LinkButton>
      </Show>
    </Empty>
  );
}
