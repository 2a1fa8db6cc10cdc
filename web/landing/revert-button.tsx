import Undo from "lucide-solid/icons/undo-2";
import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { VersionReceiptFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted, Row } from "../ui/layout.tsx";

const RevertVersion = graphql(`
  mutation RevertVersion($input: RevertVersionInput!) {
    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }
  }
`);

export function RevertButton(props: { version: VersionReceiptFragment; isLost?: boolean }): JSX.Element {
  const address = useAddress();
  const navigateLater = useNavigateLater();
  const revert = createMutation(RevertVersion);
  const refusal = () => (props.isLost ? "Git no longer has the commit to undo." : props.version.actions.revert.reason);

  async function start(): Promise<void> {
    const navigate = navigateLater();
    const task = await revert.run({ id: props.version.id });
    if (task) navigate(address.withTask(task.id));
  }

  return (
    <>
      <Row wrap>
        <Button icon={Undo} disabled={Boolean(refusal())} busy={revert.pending()} onClick={start}>
          Revert
        </Button>
        <Muted>{refusal() ?? "Opens a pull request that undoes this version."}</Muted>
      </Row>
      <ErrorText message={revert.error()} />
    </>
  );
}
