import { Key } from "@solid-primitives/keyed";
import { createMemo, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { PicturedTaskFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { taskLook } from "../tasks/task-look.ts";
import { shareBefore } from "../tasks/task-progress.tsx";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { FailedPart } from "../ui/feedback.tsx";
import { Fill } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { type Cell, layOut } from "./picture-layout.ts";
import styles from "./request-picture.module.css";

graphql(`
  fragment PicturedTask on Task {
    ...PlannedTask
    dependencies(first: 10) { edges { node { id number } } }
  }
`);

const PictureQuery = graphql(`
  query RequestPicture($id: ID!) {
    request(id: $id) { id tasks(first: 50) { edges { node { ...PicturedTask } } } }
  }
`);

const boxHeight = 28;
const boxWidths = { number: 80, withProject: 156 };
const gap = { x: 26, y: 8 };
const rowPitch = boxHeight + gap.y;

/** A request's tasks as boxes that fill as they advance, with an arrow to each from those that it builds on. */
export default function RequestPicture(props: { requestId: string }): JSX.Element {
  const query = createQuery(PictureQuery, () => ({ id: props.requestId }));
  const tasks = createMemo(() => nodesOf(query.data()?.request?.tasks));
  const layout = createMemo(() =>
    layOut(tasks().map(({ id, dependencies }) => ({ id, after: nodesOf(dependencies).map((other) => other.id) }))),
  );
  const spansProjects = () => new Set(tasks().map(({ project }) => project.id)).size > 1;
  const boxWidth = () => (spansProjects() ? boxWidths.withProject : boxWidths.number);
  const width = () => layout().columns * (boxWidth() + gap.x) - gap.x;
  const height = () => layout().rows * rowPitch - gap.y;

  const Boxes = (group: { linked: boolean }) => (
    <Key each={tasks().filter(({ id }) => layout().cells.has(id) === group.linked)} by="id">
      {(task) => <Box task={task()} cell={layout().cells.get(task().id)} namesProject={spansProjects()} />}
    </Key>
  );

  return (
    <figure
      class={styles.picture}
      aria-label="Dependencies and progress"
      style={{ "--box-width": `${boxWidth()}px`, "--box-height": `${boxHeight}px` }}
    >
      <Show when={layout().columns > 0}>
        <div class={styles.graph}>
          <svg width={width()} height={height()} aria-hidden="true">
            <For each={layout().lines}>{(line) => <path d={arrowThrough(line, boxWidth())} />}</For>
          </svg>
          <Boxes linked />
        </div>
      </Show>
      <Boxes linked={false} />
      <FailedPart inline query={query} />
    </figure>
  );
}

function Box(props: { task: PicturedTaskFragment; cell: Cell | undefined; namesProject: boolean }): JSX.Element {
  const address = useAddress();
  const look = () => taskLook(props.task);
  const done = () => (props.task.state === "COMPLETED" ? 1 : shareBefore(props.task.stage));

  // The number must never be what is cut short.
  function name(): string {
    const { number, project } = props.task;
    if (props.namesProject) return `${number} · ${project.name}`;

    return number < 100 ? `Task ${number}` : `${number}`;
  }

  function description(): string {
    const { number, project, dependencies } = props.task;
    const earlier = nodesOf(dependencies).map((other) => other.number);
    const after = earlier.length > 0 ? `, after ${earlier.join(" and ")}` : "";

    return `Task ${number}${props.namesProject ? ` of ${project.name}` : ""}${after}: ${look().label}`;
  }

  return (
    <a
      class={styles.box}
      href={address.withTask(props.task.id)}
      aria-label={description()}
      title={`${withoutBackticks(props.task.title)}\n${description()}`}
      data-tone={look().tone}
      style={{
        "--done": `${done() * 100}%`,
        left: props.cell && `calc(${props.cell.column} * (var(--box-width) + ${gap.x}px))`,
        top: props.cell && `${props.cell.row * rowPitch}px`,
      }}
    >
      <Status iconOnly look={look()} />
      <Fill>{name()}</Fill>
    </a>
  );
}

/** Starts under the first box, runs level through each cell, and bends between columns. */
function arrowThrough(cells: Cell[], boxWidth: number): string {
  const steps = cells.map(({ column, row }, index) => {
    const earlier = cells[index - 1];
    if (!earlier) return `M${column * (boxWidth + gap.x)} ${row * rowPitch + boxHeight / 2}`;

    const drop = (row - earlier.row) * rowPitch;
    return `h${boxWidth} c${gap.x / 2} 0 ${gap.x / 4} ${drop} ${gap.x - 5} ${drop} h5`;
  });

  return `${steps.join(" ")} m-4 -3 l4 3 l-4 3`;
}
