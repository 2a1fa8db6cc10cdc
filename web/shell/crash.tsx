import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import type { JSX } from "solid-js";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/feedback.tsx";
import { Row } from "../ui/layout.tsx";

const failedLoads = new WeakSet<Error>();

// Most screens are fetched on first use. Each browser words that failure differently, and none helpfully.
addEventListener("vite:preloadError", ({ payload }) => failedLoads.add(payload));

/** Takes the page's place after an error that no component dealt with. */
export function crashed(error: Error): JSX.Element {
  console.error(error);

  const [title, cause] = failedLoads.has(error)
    ? ["This screen could not be loaded", "The server is not running, or was upgraded since this page opened."]
    : ["This page stopped working", `The error was “${error.message}”.`];

  return (
    <Empty icon={CircleExclamation} title={title} hint={`${cause} Your work and drafts are safe.`}>
      <Row>
        <Button onClick={() => location.reload()}>Reload</Button>
        <Button look="quiet" onClick={() => location.assign("/inbox")}>
          Open the Inbox
        </Button>
      </Row>
    </Empty>
  );
}
