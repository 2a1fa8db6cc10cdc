import type { JSX, ParentProps } from "solid-js";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { DiscardButton } from "../ui/save-row.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

export interface Identity {
  name: string;
  address: string;
  description: string | undefined;
}

interface IdentityFormProps {
  /** What its edits are kept under. */
  keptAs: string;
  action: string;
  /** What is said while it is `pending`. */
  doing: string;
  name?: string;
  pending: boolean;
  error: string | undefined;
  /** Gives nothing when no project was made. */
  onSubmit: (values: Identity) => Promise<unknown>;
}

/** Names a new project. The address follows the name until the user types one. */
export function IdentityForm(props: ParentProps<IdentityFormProps>): JSX.Element {
  const blank = { name: props.name ?? "", address: null as string | null, description: "" };
  const { values, set, changed, discard, submit } = createKeptEdits(props.keptAs, () => blank);
  const address = () => values().address ?? addressFrom(values().name);
  const send = () =>
    props.onSubmit({ ...values(), address: address(), description: values().description || undefined });

  return (
    <Form label={props.action} onSubmit={() => submit(send)}>
      {props.children}
      <TextField label="Name" required autofocus value={values().name} onInput={set("name")} />
      <TextField
        label="Address"
        hint="2 to 48 lowercase letters, digits and hyphens. It names the project's folder, agents know the project by it, and it cannot change."
        mono
        required
        value={address()}
        onInput={set("address")}
      />
      <TextField label="Description" rows={2} value={values().description} onInput={set("description")} />
      <SubmitRow label={props.action} doing={props.doing} busy={props.pending} error={props.error}>
        <DiscardButton changed={changed()} onDiscard={discard} mutation={{ pending: () => props.pending }} />
      </SubmitRow>
    </Form>
  );
}

function addressFrom(name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];

  return words.join("-").slice(0, 48);
}
