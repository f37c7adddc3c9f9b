/** The parts of the middle that are there to be read. */

import { SmallCards, Suit } from "../cards/Card";
import { cardName, rankLetters, RANKS, SUITS } from "../cards/names";
import type { PartOf, SceneSeat } from "../session/scene";
import { Sentence } from "../widgets/Sentence";

const LATEST_SETS_SHOWN = 3;

export function CardRow({ label, cards }: PartOf<"cardrow">) {
  return (
    <p class="laid">
      {label} <SmallCards cards={cards} />
    </p>
  );
}

export function Sets({ sets, seats }: { sets: PartOf<"sets">; seats: SceneSeat[] }) {
  const { label, laid, by_seat } = sets;
  if (!laid.length) return <p class="laid" data-place="middle" />;
  if (!by_seat) {
    return (
      <p class="laid" data-place="middle">
        {label}: {laid.length}
        {laid.slice(-LATEST_SETS_SHOWN).map(([, cards]) => (
          <SmallCards cards={cards} />
        ))}
      </p>
    );
  }
  return (
    <p class="laid" data-place="middle">
      <span class="spoken">{label}</span>
      {[...new Set(laid.map(([seat]) => seat))].map((owner) => (
        <span class="owned">
          <bdi>{seats[owner]?.name}</bdi>
          {laid
            .filter(([seat]) => seat === owner)
            .map(([, cards]) => (
              <span class="small-card set" role="img" aria-label={cards.map(cardName).join(", ")}>
                {rankLetters(cards[0] ?? 0)}
              </span>
            ))}
        </span>
      ))}
    </p>
  );
}

export function Grid({ label, cards }: PartOf<"grid">) {
  const named = [...cards].sort((a, b) => a - b).map(cardName);
  return (
    <div class="deck-chart" role="img" aria-label={`${label}: ${named.join(", ") || "none"}`}>
      <span class="label">{label}</span>
      {SUITS.map((word, suit) => (
        <>
          <Suit suit={suit} />
          {RANKS.map((letters, rank) =>
            cards.includes(4 * rank + suit) ? <b class={word}>{letters}</b> : <i />,
          )}
        </>
      ))}
    </div>
  );
}

export function Recent({ lines }: PartOf<"recent">) {
  return (
    <ul class="recent" aria-label="Lately, newest first" tabIndex={0}>
      {[...lines].reverse().map((line) => (
        <li>
          <Sentence text={line} />
        </li>
      ))}
    </ul>
  );
}
