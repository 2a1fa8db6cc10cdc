/**
 * A click can bring another button under the pointer, such as the next gate's Approve, or turn its own into the
 * opposite, as Close issue does. The second click is not for that.
 */
export function guardDoubleClicks(): void {
  let first: { button: Element | null; label: string | null | undefined } | undefined;

  function guard(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");

    if (event.detail <= 1) {
      first = { button, label: button?.textContent };
    } else if (button && (button !== first?.button || button.textContent !== first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  window.addEventListener("click", guard, { capture: true });
}
