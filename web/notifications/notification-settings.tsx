import { createEffect, createMemo, createSignal, type JSX, Match, Show, Switch } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Row, Stack } from "../ui/layout.tsx";
import { askPermission, permission } from "./permission.ts";

const UpdateNotificationSettings = graphql(`
  mutation UpdateNotificationSettings($input: UpdateNotificationSettingsInput!) {
    result: updateNotificationSettings(input: $input) { __typename ...Refusal }
  }
`);

export function NotificationSettings(): JSX.Element {
  const { status } = useWorkspace();
  const update = createMutation(UpdateNotificationSettings);

  /** A tick shows at once, and goes again if it cannot be saved. */
  function bound(setting: "notifyWhenNeeded" | "notifyWhenEnded") {
    const saved = createMemo(() => status()[setting]);
    const [isOn, setOn] = createSignal(saved());
    createEffect(() => setOn(saved()));

    async function choose(wanted: boolean): Promise<void> {
      if (wanted) void askPermission();
      setOn(wanted);
      if (!(await update.run({ [setting]: wanted }))) setOn(saved());
    }

    return { isOn, choose };
  }

  const whenNeeded = bound("notifyWhenNeeded");
  const whenEnded = bound("notifyWhenEnded");

  return (
    <Stack>
      <Checkbox
        label="When a request needs me"
        hint="An answer, an approval, a decision or a merge."
        checked={whenNeeded.isOn()}
        onChange={whenNeeded.choose}
      />
      <Checkbox label="When a request's tasks have all ended" checked={whenEnded.isOn()} onChange={whenEnded.choose} />
      <ErrorText message={update.error()} />
      <Show when={status().notifyWhenNeeded || status().notifyWhenEnded}>
        <Switch>
          <Match when={permission() === "default"}>
            <Row>
              <Button onClick={askPermission}>Allow them in this browser</Button>
            </Row>
          </Match>
          <Match when={permission() === "denied"}>
            <ErrorText message="This browser blocks Wardroom's notifications. Allow them in its site settings, then reload." />
          </Match>
          <Match when={permission() === "unsupported"}>
            <ErrorText message="This browser shows no notifications here. They need localhost or HTTPS." />
          </Match>
        </Switch>
      </Show>
    </Stack>
  );
}
