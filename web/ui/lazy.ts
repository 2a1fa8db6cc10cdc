// biome-ignore lint/style/noRestrictedImports: this is its one wrapper
import { type Component, createComponent, lazy as lazyOnce } from "solid-js";

type Load<Props extends object> = () => Promise<{ default: Component<Props> }>;

/**
 * Solid's `lazy`, with a wait for each place that shows the component. In Solid's own, later places share the
 * first one's wait, and stay empty for good if that place goes before the script has come.
 */
export function lazy<Props extends object>(load: Load<Props>): Component<Props> & { preload: Load<Props> } {
  const shared = lazyOnce(load);
  let isLoaded = false;

  function preload(): ReturnType<Load<Props>> {
    const loading = shared.preload();

    // A failure is reported by the place that shows the component.
    loading.then(
      () => (isLoaded = true),
      () => {},
    );

    return loading;
  }

  return Object.assign((props: Props) => createComponent(isLoaded ? shared : lazyOnce(preload), props), { preload });
}
