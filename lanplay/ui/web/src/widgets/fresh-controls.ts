/**
 * Keeps a second tap off whatever has just appeared, changed or been uncovered.
 *
 * Such a control is marked `data-fresh` for a moment, which the styles make untouchable. A key or
 * a screen reader does not point at the screen, and so is never held back.
 *
 * A button changes when its words do, unless `data-step` says what to go by. One that is marked
 * `data-at-once` is never too soon.
 */

const FRESH_MS = 400;
const CONTROLS = "button:not([data-at-once]), input, select, label";

export function guardFreshControls(page: HTMLElement): void {
  const timers = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>();
  let known = new Map<HTMLElement, string>();
  let covers: HTMLElement[] = [];

  function markFresh(control: HTMLElement) {
    clearTimeout(timers.get(control));
    control.dataset.fresh = "";
    const timer = setTimeout(() => delete control.dataset.fresh, FRESH_MS);
    timers.set(control, timer);
  }

  function review() {
    const all = (selector: string) => [...page.querySelectorAll<HTMLElement>(selector)];
    if (covers.some((cover) => !cover.isConnected)) known.clear();
    covers = all("dialog, .banner button");
    const present = new Map(all(`dialog, ${CONTROLS}`).map((each) => [each, meaningOf(each)]));
    for (const [control, meaning] of present) {
      if (known.get(control) !== meaning) markFresh(control);
    }
    known = present;
  }

  const changes = { childList: true, characterData: true, attributeFilter: ["data-step"] };
  new MutationObserver(review).observe(page, { subtree: true, ...changes });
  // What a press changes may have to come from the host, and until then it could be pressed again.
  page.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest<HTMLElement>("button:not([aria-pressed])");
    if (pressed) markFresh(pressed);
  });
}

function meaningOf(control: HTMLElement): string {
  return control instanceof HTMLButtonElement ? (control.dataset.step ?? control.textContent) : "";
}
