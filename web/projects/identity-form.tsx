import { createSignal, type JSX, type ParentProps } from "solid-js";
import { Form, TextField } from "../ui/form.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

export interface Identity {
  name: string;
  address: string;
  description: string | undefined;
}

interface IdentityFormProps {
  action: string;
  /** What is said while it is `pending`. */
  doing: string;
  name?: string;
  pending: boolean;
  error: string | undefined;
  onSubmit: (values: Identity) => void;
}

/** Names a new project. The address follows the name until the user types one. */
export function IdentityForm(props: ParentProps<IdentityFormProps>): JSX.Element {
  const [name, setName] = createSignal(props.name ?? "");
  const [typedAddress, setTypedAddress] = createSignal<string>();
  const [description, setDescription] = createSignal("");
  const address = () => typedAddress() ?? addressFrom(name());

  return (
    <Form
      label={props.action}
      onSubmit={() => props.onSubmit({ name: name(), address: address(), description: description() || undefined })}
    >
      {props.children}
      <TextField label="Name" required autofocus value={name()} onInput={setName} />
      <TextField
        label="Address"
        hint="2 to 48 lowercase letters, digits and hyphens. It names the project's folder, agents know the project by it, and it cannot change."
        mono
        required
        value={address()}
        onInput={setTypedAddress}
      />
      <TextField label="Description" rows={2} value={description()} onInput={setDescription} />
      <SubmitRow label={props.action} doing={props.doing} busy={props.pending} error={props.error} />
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
