import { type Accessor, createSignal, type Signal } from "solid-js";

export interface Uploaded {
  id: string;
  name: string;
  sizeBytes: number;
}

/** The files of a form that has not been sent yet. */
export interface Uploads {
  files: Accessor<Uploaded[]>;
  ids: Accessor<string[]>;
  pending: Accessor<boolean>;
  error: Accessor<string | undefined>;
  add: (files: Iterable<File>) => void;
  remove: (...ids: string[]) => void;
}

/** Give a stored signal for files that should outlast a reload. */
export function createUploads([files, setFiles]: Signal<Uploaded[]> = createSignal<Uploaded[]>([])): Uploads {
  const [running, setRunning] = createSignal(0);
  const [error, setError] = createSignal<string>();

  const fail = (cause: string) => setError((earlier) => (earlier ? `${earlier}\n${cause}` : cause));

  async function upload(file: File): Promise<void> {
    setRunning((count) => count + 1);

    try {
      const response = await fetch(`/uploads?${new URLSearchParams({ name: file.name })}`, {
        method: "POST",
        body: file,
      });
      const answer = await response.json();

      if (response.ok) setFiles((earlier) => [...earlier, answer]);
      else fail(answer.errors[0].message);
    } catch {
      fail(`${file.name} could not be sent. Check the connection, then attach it again.`);
    } finally {
      setRunning((count) => count - 1);
    }
  }

  return {
    files,
    ids: () => files().map(({ id }) => id),
    pending: () => running() > 0,
    error,
    add(picked) {
      setError(undefined);
      for (const file of picked) void upload(file);
    },
    remove: (...ids) => setFiles((earlier) => earlier.filter(({ id }) => !ids.includes(id))),
  };
}
