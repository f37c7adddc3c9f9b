import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Turn } from "./turn";

/** Moves the focus to a question as it is asked, and back to the hand when a move has lost it. */
export function useFocusFollows(screen: RefObject<HTMLElement | null>, { round, myTurn }: Turn) {
  const { question } = round.scene;
  useLayoutEffect(() => {
    const all = (selector: string) => [
      ...(screen.current?.querySelectorAll<HTMLElement>(selector) ?? []),
    ];
    const now = document.activeElement;
    const isLost = now === document.body || now?.closest("[aria-label='Your move']");
    if (document.querySelector("dialog") || !(isLost || (question && now?.closest("main")))) return;
    const cards = all("button.spread-card");
    const [wanted] = [
      ...all(".answers button").slice(question?.likely ?? 0),
      ...(round.hold ? all("[aria-label='Your move'] button") : []),
      ...cards.filter((card) => card.getAttribute("aria-disabled") !== "true"),
      ...(myTurn ? all(".dock .main") : cards),
    ];
    wanted?.focus({ preventScroll: true });
  }, [round.seq, myTurn, question?.heading, round.hold > 0]);
}
