/** Dragging a card from the hand to the middle of the table. */

/** A finger that has moved fewer pixels than this is still tapping. */
const SLOP = 12;

export function beginDrag(down: PointerEvent, card: HTMLElement, dropped: () => void): void {
  const middle = document.querySelector<HTMLElement>(".middle");
  if (!middle || !down.isPrimary) return;
  const done = new AbortController();
  const on = (type: "pointermove" | "pointerup" | "pointercancel", act: typeof follow) =>
    addEventListener(type, act, { signal: done.signal });

  function follow({ clientX, clientY }: PointerEvent) {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!card.dataset.dragged && Math.hypot(x, y) < SLOP) return;
    card.dataset.dragged = "true";
    card.style.setProperty("--drag", `${x}px, ${y}px`);
    const { left, right, top, bottom } = middle?.getBoundingClientRect() ?? new DOMRect();
    const isOver = left < clientX && clientX < right && top < clientY && clientY < bottom;
    middle?.toggleAttribute("data-target", isOver);
  }

  function end({ type }: PointerEvent) {
    done.abort();
    if (type === "pointerup" && middle?.hasAttribute("data-target")) dropped();
    middle?.removeAttribute("data-target");
    card.style.removeProperty("--drag");
    // Not before the click that follows a mouse's drag, which is to be ignored.
    setTimeout(() => delete card.dataset.dragged);
  }

  on("pointermove", follow);
  on("pointerup", end);
  on("pointercancel", end);
}
