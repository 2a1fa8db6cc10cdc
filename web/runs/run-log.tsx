import Download from "lucide-solid/icons/download";
import { createMemo, type JSX, Show } from "solid-js";
import { Button } from "../ui/button.tsx";
import { ErrorText, Loading } from "../ui/feedback.tsx";
import { Fill, Muted, Row, Stack, Verbatim } from "../ui/layout.tsx";
import { LogLines } from "./log-lines.tsx";
import { createLogText } from "./log-text.ts";
import { createRunOutput } from "./run-output.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with one
const colourCodes = /\u001b\[[\d;?]*[A-Za-z]/g;

/** A line, or as much of a long one as a browser lays out quickly. */
const row = /^$|.{1,2000}/gmu;

/** Browsers cannot scroll through more. */
const maxRows = 500_000;

export function CommandOutput(props: { text: string | null | undefined }): JSX.Element {
  return <Verbatim>{props.text?.replace(colourCodes, "").trimEnd() || "No output."}</Verbatim>;
}

/** The output of a set-up or a check, while it runs and afterwards. */
export function RunLog(props: { run: { id: string; endedAt: string | null } }): JSX.Element {
  const isLive = createMemo(() => props.run.endedAt === null);
  const id = createMemo(() => props.run.id);
  const output = createRunOutput(() => (isLive() ? id() : undefined));
  const { log, error, readAgain, readFromStart } = createLogText(id, () => isLive() && output.COMMAND);

  // A full log stands still until the run ends, so only the live output shows what is going on.
  const isOverflowing = () => isLive() && log()?.full;
  const text = createMemo(() => (isOverflowing() ? output.COMMAND : (log()?.text ?? "")));
  const rows = createMemo(() => rowsOf(text()));
  const silence = () => (isLive() ? "Waiting for output…" : "No output.");

  return (
    <Show when={log() !== undefined} fallback={<Loading />}>
      <Stack gap={1}>
        <Show when={text().trim()} fallback={!error() && <Verbatim>{silence()}</Verbatim>}>
          <LogLines rows={rows().slice(-maxRows)} />
        </Show>
        <Show when={error()}>
          <Row wrap>
            <ErrorText message={error()} />
            <Button onClick={readAgain}>Try again</Button>
          </Row>
        </Show>
        <Show when={log()?.text ? log() : null}>
          {(kept) => (
            <Muted>
              <Row gap={1} wrap>
                <Show when={kept().offset > 0 && !isOverflowing()}>
                  <Button look="quiet" onClick={readFromStart}>
                    Load the whole log
                  </Button>
                </Show>
                {(kept().truncated || isOverflowing()) &&
                  "The output is too long to keep whole: its middle is left out. "}
                {rows().length > maxRows && "Download it to see its first lines."}
                <Fill />
                <Download />
                <a href={kept().downloadUrl} download="">
                  Download log
                </a>
              </Row>
            </Muted>
          )}
        </Show>
      </Stack>
    </Show>
  );
}

function rowsOf(text: string): string[] {
  return text.replace(colourCodes, "").replaceAll("\r\n", "\n").trimEnd().match(row) ?? [];
}
