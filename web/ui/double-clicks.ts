/** A click can bring another button under the pointer, such as the next gate's Approve. The second click is not for it. */
export function guardDoubleClicks(): void {
  let first: Element | null = null;

  function guard(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");

    if (event.detail <= 1) {
      first = button;
    } else if (button && button !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  window.addEventListener("click", guard, { capture: true });
}
