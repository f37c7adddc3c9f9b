/** The parts of the middle that are there to be read. */

import { SmallCards, Suit } from "../../cards/Card";
import { cardName, rankLetters, RANKS, SUITS } from "../../cards/names";
import type { Round } from "../../shown/documents";
import { adding, among } from "../../shown/picks";
import type { PartOf, Pick, SceneSeat } from "../../shown/scene";
import { memberOf } from "../../shown/table";
import { Avatar } from "../../widgets/Avatar";
import { useTable } from "../../widgets/context";
import { Sentence } from "../../widgets/Sentence";
import type { Turn } from "../turn";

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

/** Once a card is chosen, each can be tapped to add it there, or to be told why not. */
export function Melds({ melds, round, myTurn }: Turn & { melds: number[][] }) {
  const { pick } = useTable();
  const { picks, next_picks } = round.scene;
  return (
    <div class="melds" role="group" aria-label="Melds">
      {melds.map((cards, place) => {
        const own: Pick = ["meld", place];
        const label = `Meld ${place + 1}: ${cards.map(cardName).join(", ")}`;
        const content = (
          <>
            <span class="spoken">{label}</span>
            <b aria-hidden="true">{place + 1}</b>
            <span aria-hidden="true">
              <SmallCards cards={cards} />
            </span>
          </>
        );
        return myTurn && picks.length ? (
          <button
            class={among(next_picks, own) ? "meld fits" : "meld"}
            data-at-once
            onClick={() => void pick((now) => adding(now, own))}
          >
            {content}
          </button>
        ) : (
          <span class="meld">{content}</span>
        );
      })}
    </div>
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

/** What has been asked lately. The latest is a bubble between whoever asked and whom they asked. */
export function Recent({ lines, round }: { lines: string[]; round: Round }) {
  const { table } = useTable();
  const ask = table.log.filter(({ aimed_at }) => aimed_at !== undefined).at(-1);
  const [latest = "", ...earlier] = [...lines].reverse();
  const party = (seat = -1) => {
    const name = round.scene.seats[seat]?.name;
    const member = memberOf(table, round.players[seat]);
    if (!member) return null;
    return (
      <span class="party" aria-hidden="true">
        <Avatar member={member} />
        <bdi>{name}</bdi>
      </span>
    );
  };
  return (
    <>
      <p key={ask?.id} class="ask">
        {party(ask?.seat)}
        <span class={ask ? "bubble" : undefined}>
          <Sentence text={latest} />
        </span>
        {party(ask?.aimed_at)}
      </p>
      {earlier.length > 0 && (
        // A new list for each ask, so that it starts at the newest however it was scrolled.
        <ul key={-(ask?.id ?? 0)} class="recent" aria-label="Earlier, newest first" tabIndex={0}>
          {earlier.map((line) => (
            <li>
              <Sentence text={line} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
