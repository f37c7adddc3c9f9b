/** The large things in the middle of the table. */

import { Card, Suit } from "../cards/Card";
import { cardName, counted, suitWord } from "../cards/names";
import { adding, among, DONE, same } from "../session/picks";
import type { PartOf } from "../session/scene";
import { useTable } from "../widgets/context";
import { picksOnOffer } from "./controls";
import type { Turn } from "./turn";

export function Stock({ stock, round, myTurn, readied, ready }: Turn & { stock: PartOf<"stock"> }) {
  const { pick } = useTable();
  const { count, pick: call } = stock;
  const shared = {
    class: `heap stock ${count > 1 ? "thick" : ""}`,
    "data-place": "stock",
    "aria-label": `Stock, ${counted(count)}`,
  };
  const content = (
    <>
      {count > 0 && <Card />}
      <span class="count">{count}</span>
    </>
  );
  if (!myTurn || !call || !among(picksOnOffer(round), call)) {
    return (
      <div {...shared} role="img">
        {content}
      </div>
    );
  }
  const isReadied = readied !== undefined && same(readied, call);
  return (
    <button
      {...shared}
      aria-pressed={isReadied}
      onClick={() => {
        if (isReadied) void pick(() => [call]);
        else ready(call);
      }}
    >
      {content}
    </button>
  );
}

export function Pile({ pile, round, myTurn }: Turn & { pile: PartOf<"pile"> }) {
  const { pick } = useTable();
  const { cards, named_suit, penalty } = pile;
  const takesCards = myTurn && among(round.scene.next_picks, DONE);
  const top = cards.at(-1);
  const said = top === undefined ? "Pile, empty" : `Pile, ${cardName(top)} on top`;
  const label = named_suit === undefined ? said : `${said}, ${suitWord(named_suit)} named`;
  return (
    <div class="heap pile" data-place="middle">
      <span class="whole" role="img" aria-label={label} />
      {cards.map((card, index) => (
        <span
          key={`${card} ${index}`}
          data-card={card}
          style={{ "--depth": cards.length - 1 - index }}
        >
          <Card card={card} />
        </span>
      ))}
      {takesCards && (
        <button
          class="drop"
          aria-label="Put on the pile"
          data-at-once
          onClick={() => void pick((now) => adding(now, DONE))}
        />
      )}
      {penalty ? <span class="penalty">+{penalty}</span> : null}
      {named_suit !== undefined && (
        <span class="named-suit">
          <Suit suit={named_suit} />
        </span>
      )}
    </div>
  );
}

export function Total({ number, text }: PartOf<"total">) {
  return (
    <p class="total">
      <b aria-hidden="true">{number}</b>
      {text}
    </p>
  );
}
