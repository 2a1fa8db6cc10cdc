/** Code and tables in rendered Markdown may scroll sideways, so the keyboard must be able to reach them. */
export function reachScrollers(element: HTMLElement): void {
  for (const scroller of element.querySelectorAll<HTMLElement>("pre, table")) scroller.tabIndex = 0;
}
