import { makeEventListener } from "@solid-primitives/event-listener";
import { useNavigate } from "@solidjs/router";
import Archive from "lucide-solid/icons/archive";
import Hash from "lucide-solid/icons/hash";
import Search from "lucide-solid/icons/search";
import SearchX from "lucide-solid/icons/search-x";
import { createMemo, type JSX, Match, onMount, Show, Switch } from "solid-js";
import { authorName } from "../rooms/quote.tsx";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { focusOnArrival } from "../ui/focus.ts";
import { Time } from "../ui/format.tsx";
import { isComposing } from "../ui/keys.ts";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { hitText } from "./hit-text.ts";
import { createHits, type Hit } from "./hits.ts";
import { Marked } from "./marked.tsx";
import styles from "./search.module.css";

const everywhere = { value: "all", label: "Every room" };
const rowHeight = 56;

export default function SearchScreen(): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const { rooms } = useWorkspace();
  const words = createMemo(() => address.get("q")?.trim() ?? "");
  const change = (name: string, value: string | undefined) =>
    navigate(address.with({ [name]: value }), { replace: true });
  let field: HTMLInputElement | undefined;
  let results: HTMLDivElement | undefined;

  /** The arrows lead from the field through the hits and back, and Enter in the field opens the first. */
  function steer(event: KeyboardEvent): void {
    const stops = [field, ...(results?.querySelectorAll("a") ?? [])];
    const index = stops.indexOf(event.target as HTMLInputElement);
    if (index < 0 || isComposing(event)) return;

    if (event.key === "ArrowDown") stops[index + 1]?.focus();
    else if (event.key === "ArrowUp") stops[index - 1]?.focus();
    else if (event.key === "Enter" && index === 0) stops[1]?.click();
    else return;

    event.preventDefault();
  }

  makeEventListener(document, "keydown", steer);
  onMount(() => focusOnArrival(field));

  return (
    <Screen icon={Search} title="Search">
      <div class={styles.field}>
        <input
          ref={field}
          type="search"
          aria-label="Search rooms and messages"
          placeholder={address.get("room") ? "Search this room's messages…" : "Search rooms and messages…"}
          value={address.get("q") ?? ""}
          onInput={(event) => change("q", event.currentTarget.value || undefined)}
        />
        <Picker
          compact
          label="Room"
          icon={Hash}
          choices={[everywhere, ...rooms().map(({ id, name }) => ({ value: id, label: name }))]}
          value={address.get("room") ?? everywhere.value}
          onChange={(value) => change("room", value === everywhere.value ? undefined : value)}
        />
      </div>
      <div ref={results} class={styles.hits}>
        <Show
          when={words()}
          fallback={<Empty icon={Search} title="Find what was said" hint="One character is enough, in any script." />}
        >
          <Results query={words()} roomId={address.get("room")} />
        </Show>
      </div>
    </Screen>
  );
}

function Results(props: { query: string; roomId: string | undefined }): JSX.Element {
  const address = useAddress();
  const hits = createHits(() => ({ query: props.query, roomId: props.roomId }));

  return (
    <Loaded query={hits.newest} pick={(result) => !hits.newest.error() && result}>
      {() => (
        <>
          <Show
            when={hits.list().length > 0}
            fallback={
              <Empty icon={SearchX} title="Nothing matches" hint="Try fewer or different words.">
                <Show when={props.roomId}>
                  <LinkButton href={address.with({ room: undefined })}>Search every room</LinkButton>
                </Show>
              </Empty>
            }
          >
            <VirtualRows
              label="Results"
              items={hits.list()}
              by={({ id }) => id}
              rowHeight={rowHeight}
              onEnd={hits.loadOlder}
            >
              {(hit) => <HitRow hit={hit()} query={props.query} />}
            </VirtualRows>
          </Show>
          <FailedPart query={hits.failed()} />
        </>
      )}
    </Loaded>
  );
}

function HitRow(props: { hit: Hit; query: string }): JSX.Element {
  return (
    <a href={props.hit.href}>
      <Switch>
        <Match when={props.hit.room}>
          {(room) => (
            <Row>
              {room().archivedAt ? <Archive /> : <Hash />}
              <Fill>
                <Marked text={room().name} query={props.query} />
              </Fill>
              <Muted>{room().archivedAt ? "Archived room" : "Room"}</Muted>
            </Row>
          )}
        </Match>
        <Match when={props.hit.message}>
          {(message) => (
            <>
              <Muted>
                {authorName(message())} in {message().room.name} · <Time at={message().createdAt} />
              </Muted>
              <p>
                <Marked text={hitText(message().body, props.query)} query={props.query} />
              </p>
            </>
          )}
        </Match>
      </Switch>
    </a>
  );
}
