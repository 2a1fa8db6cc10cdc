import { type JSX, type ParentProps, Show, Suspense } from "solid-js";
import { EarlyGoal } from "../tasks/composer/early-goal.tsx";
import { Loading } from "../ui/feedback.tsx";
import { lazy } from "../ui/lazy.ts";
import { useAddress } from "./address.ts";
import { Announcer } from "./announcer.tsx";
import { DetailPane } from "./detail-pane.tsx";
import styles from "./frame.module.css";
import { Keyboard } from "./keyboard.tsx";
import { Sidebar } from "./sidebar.tsx";

const TaskPane = lazy(() => import("../tasks/task-pane.tsx"));
const TaskComposer = lazy(() => import("../tasks/composer/task-composer.tsx"));

/** The three panes. Any screen can have a task open beside it, by `?task=`, or the composer over it, by `?compose=`. */
export function Frame(props: ParentProps): JSX.Element {
  const address = useAddress();
  const composing = () => address.get("compose") !== undefined;
  const hasTaskInFront = () => Boolean(address.get("task")) && !composing();
  const front = () => (address.get("menu") ? "menu" : hasTaskInFront() ? "detail" : "main");

  return (
    <>
      <div class={styles.frame} data-front={front()} data-wide={Boolean(hasTaskInFront() && address.get("wide"))}>
        <div class={styles.side}>
          <Sidebar />
        </div>
        <main class={styles.main}>
          <div class={styles.screen} inert={composing()}>
            {props.children}
          </div>
          <Show when={address.get("compose")} keyed>
            {(roomId) => (
              <div class={styles.cover}>
                <Suspense
                  fallback={
                    <>
                      <EarlyGoal roomId={roomId} />
                      <Loading />
                    </>
                  }
                >
                  <TaskComposer roomId={roomId} />
                </Suspense>
              </div>
            )}
          </Show>
        </main>
        <Show when={address.get("task")} keyed>
          {(id) => (
            <DetailPane label="Task">
              <Suspense fallback={<Loading />}>
                <TaskPane id={id} />
              </Suspense>
            </DetailPane>
          )}
        </Show>
      </div>
      <Keyboard />
      <Announcer />
    </>
  );
}
