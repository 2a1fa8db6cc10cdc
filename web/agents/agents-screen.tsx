import { Key } from "@solid-primitives/keyed";
import Bot from "lucide-solid/icons/bot";
import CircleSlash from "lucide-solid/icons/circle-slash";
import Plus from "lucide-solid/icons/plus";
import { type JSX, Show } from "solid-js";
import { Avatar } from "../rooms/avatar.tsx";
import { Page, Screen } from "../shell/screen.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Fill, LinkRow, Muted, Section, WideOnly } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { tokenCount } from "../usage/spend.ts";
import { createAgents, describeAgent } from "./agents.ts";

export default function AgentsScreen(): JSX.Element {
  const { query, agents } = createAgents();

  return (
    <Screen
      icon={Bot}
      title="Agents"
      actions={
        <LinkButton href="/agents/new" icon={Plus}>
          New agent
        </LinkButton>
      }
    >
      <Loaded query={query} pick={(result) => result.agents}>
        {() => (
          <Page>
            <Section
              title="Saved agents"
              hint="Seat one in a room from that room's settings. New rooms get the three presets."
            >
              <div>
                <Key each={agents()} by="id">
                  {(agent) => (
                    <LinkRow href={`/agents/${agent().id}`}>
                      <Avatar member={{ id: agent().id, name: agent().name, agent: agent() }} />
                      <Fill>
                        <strong>{agent().name}</strong> <Muted>{describeAgent(agent())}</Muted>
                      </Fill>
                      <Show when={agent().usageToday.calls > 0}>
                        <WideOnly>
                          <Muted>{tokenCount(agent().usageToday)} today</Muted>
                        </WideOnly>
                      </Show>
                      <Show when={!agent().enabled}>
                        <Status look={{ label: "Disabled", tone: "neutral", icon: CircleSlash }} />
                      </Show>
                    </LinkRow>
                  )}
                </Key>
              </div>
            </Section>
          </Page>
        )}
      </Loaded>
    </Screen>
  );
}
