import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../cards/Card";
import { cardName, JOKER, suitOf } from "../cards/names";
import { spread } from "../cards/spread";
import { afterTapping, DONE, isRaised } from "../shown/picks";
import type { Profile } from "../session/profile";
import type { HandCard, Scene } from "../shown/scene";
import { useProfile, useTable } from "../widgets/context";
import { useSize } from "../widgets/hooks";
import { beginDrag } from "./dragging";
import { SpreadCards, styleFor } from "./SpreadCards";
import type { Turn } from "./turn";

/** For clubs, diamonds, hearts and spades: an order that keeps the two red suits apart. */
const SUIT_ORDER = [0, 1, 3, 2];
const MARGINS = 12;

export function Hand({ round, myTurn, ready, units, tallest }: Turn & { tallest: number }) {
  const { pick } = useTable();
  const { sort, design } = useProfile();
  const { scene } = round;
  const [box, { width }] = useSize<HTMLDivElement>();
  const tapped = useRef<string[]>([]);
  const cards = inOrder(scene, keyed(scene, tapped.current), sort);
  const widestCard = Math.max(60, Math.min(tallest / 2.2, width / 4.5, 6.5 * units.card));
  const lowBadges = design === "large-print" && scene.hand.some(({ badge }) => badge);
  const space = { width: width - MARGINS, height: tallest, widestCard, lowBadges };
  const layout = spread(cards.length, space);
  const chain = !scene.any_order && scene.hand.filter(({ place }) => place).length > 1;

  const scrolls = layout.height > tallest;

  const firstBright = layout.spots[cards.findIndex(({ held }) => held.playable)]?.y;
  useLayoutEffect(() => {
    if (myTurn && firstBright !== undefined) box.current?.scrollTo(0, firstBright - layout.lift);
  }, [round.seq, myTurn, scrolls]);

  /** The picks after a tap on this card, in the scene as it is by the time that they are sent. */
  function afterTap(now: Scene, key: string) {
    const all = keyed(now, tapped.current);
    const raised = all.filter(({ held }) => held.place).map((each) => each.key);
    const held = all.find((each) => each.key === key)?.held;
    tapped.current = held?.instead
      ? [key]
      : [...tapped.current.filter((it) => raised.includes(it)), key];
    return held ? afterTapping(now, held) : now.picks;
  }

  function draw({ key, held }: Keyed, index: number) {
    const raised = isRaised(scene, held);
    const dim = myTurn && held.playable === false && !held.instead && !raised;
    const place = chain && held.place;
    const instead = myTurn && held.instead;
    const remarks = [held.power, held.new && "new", place && `picked ${place}`];
    const shared = {
      class: `spread-card ${dim ? "dim" : instead ? "instead" : ""}`,
      style: styleFor(layout.spots[index]),
      "data-card": held.card,
      "aria-label": cardName(held.card),
      title:
        [...remarks, instead && "in place of those raised"].filter(Boolean).join(", ") || undefined,
    };
    const content = (
      <>
        <Card card={held.card} />
        {held.badge && <span class="power" data-text={held.badge} />}
        {place || instead ? <span class="place" data-text={place || "or"} /> : null}
        {held.new && !raised && <span class="new" />}
      </>
    );
    if (!held.pick) {
      return (
        <div key={key} {...shared} role="img">
          {content}
        </div>
      );
    }
    // A card that cannot be played may still be tapped, to be told why.
    const tap = ({ currentTarget }: { currentTarget: HTMLElement }) => {
      if (currentTarget.dataset.dragged) return;
      ready();
      void pick((now) => afterTap(now, key));
    };
    const active = myTurn && !scene.question && !round.hold;
    // In a hand that scrolls, a finger on any other card is scrolling it.
    const draggable = active && held.pick[0] === "card" && (raised || (!dim && !scrolls));
    const drop = () => void pick((now) => [...(raised ? now.picks : afterTap(now, key)), DONE]);
    return (
      <button
        key={key}
        {...shared}
        aria-pressed={raised}
        aria-disabled={!myTurn || dim}
        data-draggable={draggable || undefined}
        onPointerDown={(event) => draggable && beginDrag(event, event.currentTarget, drop)}
        onClick={active ? tap : undefined}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !raised || !scene.named_move) return;
          event.preventDefault();
          void pick((now) => [...now.picks, DONE]);
        }}
      >
        {content}
      </button>
    );
  }

  return (
    <div
      ref={box}
      class={scrolls ? "hand scrolls" : "hand"}
      style={{ "--tallest": `${tallest}px` }}
      role="group"
      aria-label="Your hand"
      data-place={scene.seat}
      tabIndex={scrolls ? 0 : undefined}
    >
      {width > 0 && <SpreadCards layout={layout}>{cards.map(draw)}</SpreadCards>}
    </div>
  );
}

interface Keyed {
  /** It tells a card from its twin, when there are two decks. */
  key: string;
  held: HandCard;
}

/** The host raises the first of two twins. Here it is whichever was `tapped` first. */
function keyed({ hand }: Scene, tapped: string[]): Keyed[] {
  return hand.map((held) => {
    const twins = hand.filter(({ card }) => card === held.card);
    const keys = twins.map((_, index) => `${held.card} ${index}`);
    const key = keys[twins.indexOf(held)] ?? "";
    const byTap = [...new Set([...tapped.filter((it) => keys.includes(it)), ...keys])];
    return { key, held: twins[byTap.indexOf(key)] ?? held };
  });
}

function inOrder(scene: Scene, cards: Keyed[], sort: Profile["sort"]): Keyed[] {
  if (scene.hand_order === "dealt") return cards;
  const bySuit = scene.hand_order === "any" && sort === "suit";
  const weight = ({ held: { card } }: Keyed) =>
    bySuit ? card + 100 * (card === JOKER ? 4 : (SUIT_ORDER[suitOf(card)] ?? 0)) : card;
  return cards.sort((one, other) => weight(one) - weight(other));
}
