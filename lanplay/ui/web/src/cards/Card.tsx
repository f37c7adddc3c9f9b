import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Profile } from "../session/profile";
import { cardName, JOKER, rankLetters, rankOf, suitOf, suitWord } from "./names";

export const CardDesign = createContext<Profile["design"]>("classic");
export const CARD_ASPECT = 1.4;

/** For the 2 to the 10: the heights of the pips in the two outer columns, and in the middle one. */
const PIPS: [outer: number[], middle: number[]][] = [
  [[], [44, 96]],
  [[], [36, 70, 104]],
  [[42, 98], []],
  [[38, 102], [70]],
  [[36, 70, 104], []],
  [[32, 74, 108], [53]],
  [
    [30, 70, 110],
    [50, 90],
  ],
  [[28, 52, 88, 112], [70]],
  [
    [25, 57, 83, 115],
    [41, 99],
  ],
];
const UPSIDE_DOWN = "rotate(180 50 70)";

/** A card's face, or its back. It fills the width that it is given, and has no name of its own. */
export function Card({ card }: { card?: number }) {
  const design = useContext(CardDesign);
  return useMemo(
    () => (
      <svg class={`card ${design} ${inkOf(card)}`} viewBox="0 0 100 140" aria-hidden="true">
        {card === undefined ? (
          <use href="#back" />
        ) : card === JOKER ? (
          <use href="#joker" />
        ) : design === "large-print" ? (
          <LargePrint card={card} />
        ) : (
          <Classic card={card} />
        )}
      </svg>
    ),
    [card, design],
  );
}

export function Suit({ suit }: { suit: number }) {
  return (
    <svg class={`suit ${suitWord(suit)}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <use href={`#suit-${suit}`} />
    </svg>
  );
}

/** Cards too small for pips, named in words. */
export function SmallCards({ cards }: { cards: number[] }) {
  return (
    <span class="small-cards" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card) => (
        <span class={`small-card ${inkOf(card)}`}>
          {rankLetters(card)}
          {card !== JOKER && <Suit suit={suitOf(card)} />}
        </span>
      ))}
    </span>
  );
}

function inkOf(card?: number): string {
  return card === undefined ? "back" : card === JOKER ? "joker" : suitWord(suitOf(card));
}

function Classic({ card }: { card: number }) {
  const [outer = [], middle = []] = PIPS[rankOf(card) - 1] ?? [];
  const letters = rankLetters(card);
  const half = (
    <>
      {"JQK".includes(letters) && <use href={`#court-${letters}`} />}
      <Rank card={card} x={16} y={30} size={31} />
      <Pip card={card} x={16} y={45} size={20} />
    </>
  );
  return (
    <>
      {outer.length + middle.length > 0 && (
        <rect class="pip-field" x="30" y="14" width="40" height="112" rx="4" />
      )}
      {half} <g transform={UPSIDE_DOWN}>{half}</g>
      {letters === "A" && <Pip card={card} x={50} y={70} size={46} />}
      {outer.map((y) => [40.5, 59.5].map((x) => <Pip card={card} x={x} y={y} size={15.5} turns />))}
      {middle.map((y) => (
        <Pip card={card} x={50} y={y} size={outer.length ? 15.5 : 22} turns />
      ))}
    </>
  );
}

function LargePrint({ card }: { card: number }) {
  return (
    <>
      <Rank card={card} x={27} y={46} size={54} />
      <Pip card={card} x={26} y={68} size={34} />
      <Pip card={card} x={66} y={107} size={46} />
    </>
  );
}

interface Mark {
  card: number;
  x: number;
  y: number;
  size: number;
}

function Rank({ card, x, y, size }: Mark) {
  return (
    <use href={`#rank-${rankOf(card)}`} transform={`translate(${x} ${y}) scale(${size / 20})`} />
  );
}

/** One that `turns` is upside down in the lower half of the card. */
function Pip({ card, x, y, size, turns }: Mark & { turns?: boolean }) {
  const scale = (turns && y > 70 ? -size : size) / 20;
  return <use href={`#suit-${suitOf(card)}`} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
