import { useNavigate } from "@solidjs/router";
import type { JSX, ParentProps } from "solid-js";
import { useAddress } from "../shell/address.ts";
import styles from "./filters.module.css";
import { type Choice, Picker } from "./picker.tsx";

const ANY = "any";

/** The row of controls above a list. */
export function FilterBar(props: ParentProps): JSX.Element {
  return <div class={styles.bar}>{props.children}</div>;
}

/** Keeps its choice in the address, under its label in lower case. */
export function Filter(props: { label: string; choices: Choice[] }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const name = props.label.toLowerCase();

  return (
    <Picker
      compact
      label={props.label}
      choices={[{ value: ANY, label: `Any ${name}` }, ...props.choices]}
      value={address.get(name) ?? ANY}
      onChange={(value) => navigate(address.with({ [name]: value === ANY ? undefined : value }))}
    />
  );
}

/** Keeps its words in the address, as `q`. */
export function SearchFilter(props: { label: string }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();

  return (
    <input
      class={styles.search}
      type="search"
      aria-label={props.label}
      placeholder={`${props.label}…`}
      value={address.get("q") ?? ""}
      onInput={(event) => navigate(address.with({ q: event.currentTarget.value || undefined }), { replace: true })}
    />
  );
}
