import { useLocation } from "@solidjs/router";

type Changes = Record<string, string | undefined>;

interface Address {
  /** One parameter of the query string. */
  get: (name: string) => string | undefined;
  /** The current address with some parameters set or, by undefined, removed. */
  with: (changes: Changes) => string;
  /** The current screen with this task's pane open or, without one, closed. */
  withTask: (taskId: string | undefined, changes?: Changes) => string;
}

export function useAddress(): Address {
  const location = useLocation();

  function changed(changes: Changes): string {
    const parameters = new URLSearchParams(location.search);

    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) parameters.delete(name);
      else parameters.set(name, value);
    }

    return parameters.size > 0 ? `${location.pathname}?${parameters}` : location.pathname;
  }

  return {
    get: (name) => location.query[name]?.toString(),
    with: changed,
    withTask: (task, changes) =>
      changed({
        task,
        tab: undefined,
        delivery: undefined,
        since: undefined,
        file: undefined,
        line: undefined,
        part: undefined,
        wide: undefined,
        ...changes,
      }),
  };
}
