import { useNavigate } from "@solidjs/router";
import Search from "lucide-solid/icons/search";
import SearchX from "lucide-solid/icons/search-x";
import { For, type JSX, onMount, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Muted } from "../ui/layout.tsx";
import styles from "./search.module.css";

const SearchQuery = graphql(`
  query SearchMessages($query: String!) {
    searchMessages(query: $query, last: 50) {
      edges { node { id createdAt authorKind body member { id name } room { id name } } }
      pageInfo { hasPreviousPage }
    }
  }
`);

const charsBeforeHit = 60;
const charsAfterHit = 200;

export default function SearchScreen(): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const words = () => address.get("q")?.trim() ?? "";
  const query = createQuery(SearchQuery, () => (words() ? { query: words() } : undefined), "cache-and-network");
  let field: HTMLInputElement | undefined;

  onMount(() => field?.focus());

  return (
    <Screen icon={Search} title="Search">
      <input
        ref={field}
        class={styles.field}
        type="search"
        aria-label="Search messages"
        placeholder="Search messages in every room…"
        value={address.get("q") ?? ""}
        onInput={(event) => navigate(address.with({ q: event.currentTarget.value || undefined }), { replace: true })}
      />
      <Show when={words()}>
        <Loaded query={query} pick={(result) => !query.error() && result.searchMessages}>
          {(hits) => (
            <div class={styles.hits}>
              <For
                each={nodesOf(hits()).toReversed()}
                fallback={<Empty icon={SearchX} title="No message matches" hint="Try fewer or different words." />}
              >
                {(message) => (
                  <a href={`/rooms/${message.room.id}?message=${message.id}`}>
                    <Muted>
                      {message.member?.name ?? (message.authorKind === "USER" ? "You" : "Wardroom")} in{" "}
                      {message.room.name} · <Time at={message.createdAt} />
                    </Muted>
                    <p>{excerpt(message.body, words())}</p>
                  </a>
                )}
              </For>
              <Show when={hits().pageInfo.hasPreviousPage}>
                <footer>
                  <Muted>These are the newest matches. Add a word to find older ones.</Muted>
                </footer>
              </Show>
            </div>
          )}
        </Loaded>
      </Show>
    </Screen>
  );
}

function excerpt(body: string, words: string): JSX.Element {
  const start = body.toLowerCase().indexOf(words.toLowerCase());
  if (start < 0) return body.slice(0, charsAfterHit);

  const end = start + words.length;

  return (
    <>
      {start > charsBeforeHit && "…"}
      {body.slice(Math.max(0, start - charsBeforeHit), start)}
      <mark>{body.slice(start, end)}</mark>
      {body.slice(end, end + charsAfterHit)}
    </>
  );
}
