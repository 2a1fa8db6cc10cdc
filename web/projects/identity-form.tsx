import { createSignal, type JSX, type ParentProps } from "solid-js";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Row } from "../ui/layout.tsx";

interface IdentityFormProps {
  action: string;
  name?: string;
  pending: boolean;
  error: string | undefined;
  onSubmit: (values: { name: string; address: string; description: string | undefined }) => void;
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
      <ErrorText message={props.error} />
      <Row>
        <Button type="submit" look="primary" busy={props.pending}>
          {props.action}
        </Button>
      </Row>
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
