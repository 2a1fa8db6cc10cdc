import Download from "lucide-solid/icons/download";
import { createSignal, type JSX, type ParentProps, Show } from "solid-js";
import styles from "../ui/button.module.css";
import { byteSize } from "../ui/byte-size.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Row } from "../ui/layout.tsx";
import { Progress } from "../ui/progress.tsx";

interface Transfer {
  receivedBytes: number;
  /** A record is streamed as it is read, so its size is not known. */
  totalBytes?: number;
}

/** The browser's own download shows nothing while the server packs a bundle, and hides the reason for a refusal. */
export function DownloadLink(props: ParentProps<{ href: string }>): JSX.Element {
  const [transfer, setTransfer] = createSignal<Transfer>();
  const [error, setError] = createSignal<string>();

  async function start(event: MouseEvent): Promise<void> {
    event.preventDefault();
    if (transfer()) return;

    setError(undefined);
    setTransfer({ receivedBytes: 0 });
    await download(props.href, setTransfer).catch((failure: Error) =>
      setError(`Nothing was saved. ${failure.message}`),
    );
    setTransfer(undefined);
  }

  return (
    <Row wrap>
      <a class={styles.button} href={props.href} download="" onClick={start}>
        <Download />
        {props.children}
      </a>
      <Show when={transfer()}>{(current) => <Progress {...progressOf(current())} />}</Show>
      <ErrorText message={error()} />
    </Row>
  );
}

function progressOf({ receivedBytes, totalBytes }: Transfer): { label: string; share?: number } {
  if (receivedBytes === 0) return { label: "Preparing" };
  if (!totalBytes) return { label: `${byteSize(receivedBytes)} so far` };

  return { label: `${byteSize(receivedBytes)} of ${byteSize(totalBytes)}`, share: receivedBytes / totalBytes };
}

async function download(url: string, report: (transfer: Transfer) => void): Promise<void> {
  const response = await fetch(url, { cache: "no-store" });
  if (!response.ok) throw new Error((await response.json()).errors[0].message);

  const totalBytes = Number(response.headers.get("content-length"));
  let receivedBytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      receivedBytes += chunk.length;
      report({ receivedBytes, totalBytes });
      controller.enqueue(chunk);
    },
  });

  // Browsers keep a large blob on disk, which a list of chunks would not allow.
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = /filename="(.*?)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.click();
  URL.revokeObjectURL(link.href);
}
