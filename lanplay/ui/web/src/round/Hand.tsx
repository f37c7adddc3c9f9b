import { Card } from "../cards/Card";
import { cardName, JOKER, suitOf } from "../cards/names";
import { spread } from "../cards/spread";
import { afterTapping, DONE, isRaised } from "../session/picks";
import type { Profile } from "../session/profile";
import type { HandCard, Scene } from "../session/scene";
import { useProfile, useTable } from "../widgets/context";
import { rem, useSize } from "../widgets/hooks";
import { SpreadCards, styleFor } from "./SpreadCards";
import type { Turn } from "./turn";

/** For clubs, diamonds, hearts and spades: an order that keeps the two red suits apart. */
const SUIT_ORDER = [0, 1, 3, 2];
const MARGINS = 12;

export function Hand({ round, myTurn, ready, tallest }: Turn & { tallest: number }) {
  const { pick } = useTable();
  const { sort, design } = useProfile();
  const { scene } = round;
  const [box, { width }] = useSize<HTMLDivElement>();
  const cards = inOrder(scene, sort);
  const widestCard = Math.max(60, Math.min(tallest / 2.2, width / 4.5, 6.5 * rem()));
  const lowBadges = design === "large-print" && scene.hand.some(({ badge }) => badge);
  const space = { width: width - MARGINS, height: tallest, widestCard, lowBadges };
  const layout = spread(cards.length, space);
  const chain = scene.hand.filter(({ place }) => place).length > 1;

  function draw({ key, held }: Keyed, index: number) {
    const raised = isRaised(scene, held);
    const dim = myTurn && held.playable === false && !held.instead && !raised;
    const remarks = [held.power, held.new && "new", chain && held.place && `picked ${held.place}`];
    const shared = {
      class: dim ? "spread-card dim" : "spread-card",
      style: styleFor(layout.spots[index]),
      "data-card": held.card,
      "aria-label": cardName(held.card),
      title: remarks.filter(Boolean).join(", ") || undefined,
    };
    const content = (
      <>
        <Card card={held.card} />
        {held.badge && <span class="power" data-text={held.badge} />}
        {chain && held.place ? <span class="place" data-text={held.place} /> : null}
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
    const tap = () => {
      ready();
      void pick((now) =>
        afterTapping(now, keyed(now).find((its) => its.key === key)?.held ?? held),
      );
    };
    return (
      <button
        key={key}
        {...shared}
        aria-pressed={raised}
        aria-disabled={!myTurn || dim}
        onClick={myTurn && !scene.question ? tap : undefined}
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
      class={layout.height > tallest ? "hand scrolls" : "hand"}
      style={{ "--tallest": `${tallest}px` }}
      role="group"
      aria-label="Your hand"
      data-place={scene.seat}
      tabIndex={layout.height > tallest ? 0 : undefined}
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

function keyed({ hand }: Scene): Keyed[] {
  return hand.map((held, index) => {
    const twins = hand.slice(0, index).filter(({ card }) => card === held.card);
    return { key: `${held.card} ${twins.length}`, held };
  });
}

function inOrder(scene: Scene, sort: Profile["sort"]): Keyed[] {
  if (scene.hand_order === "dealt") return keyed(scene);
  const bySuit = scene.hand_order === "any" && sort === "suit";
  const weight = ({ held: { card } }: Keyed) =>
    bySuit ? card + 100 * (card === JOKER ? 4 : (SUIT_ORDER[suitOf(card)] ?? 0)) : card;
  return keyed(scene).sort((one, other) => weight(one) - weight(other));
}
