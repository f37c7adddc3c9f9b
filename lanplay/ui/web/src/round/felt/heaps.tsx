/** The large things in the middle of the table. */

import { Card, Suit } from "../../cards/Card";
import { cardName, counted, suitWord } from "../../cards/names";
import { adding, among, DONE, same } from "../../shown/picks";
import type { PartOf, Pick } from "../../shown/scene";
import { useTable } from "../../widgets/context";
import { picksOnOffer } from "../controls";
import type { Turn } from "../turn";

export function Stock({ stock, ...turn }: Turn & { stock: PartOf<"stock"> }) {
  const { count, pick } = stock;
  return (
    <Heap {...turn} call={pick} place="stock" label={`Stock, ${counted(count)}`} count={count} />
  );
}

interface HeapProps extends Turn {
  call?: Pick;
  place: string;
  label: string;
  /** Of cards that are face down, or else the `top` one. */
  count?: number;
  top?: number;
}

/** A first tap readies its call, and a second makes it. */
function Heap({ call, place, label, count, top, round, myTurn, readied, ready }: HeapProps) {
  const { pick } = useTable();
  const shared = {
    class: `heap stock ${count && count > 1 ? "thick" : ""}`,
    "data-place": place,
    "aria-label": label,
  };
  const content = (
    <>
      {count !== 0 && <Card card={top} />}
      {count !== undefined && <span class="count">{count}</span>}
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

export function Pile({ pile, ...turn }: Turn & { pile: PartOf<"pile"> }) {
  const { pick } = useTable();
  const { round, myTurn } = turn;
  const { cards, named_suit, penalty, spread, face_down } = pile;
  const takesCards = myTurn && among(round.scene.next_picks, DONE);
  const top = cards.at(-1);
  const showing = spread ? cards.map(cardName).join(", ") : `${cardName(top ?? 0)} on top`;
  const said = `Pile, ${face_down ? counted(face_down) : top === undefined ? "empty" : showing}`;
  if (pile.pick) return <Heap {...turn} call={pile.pick} place="middle" label={said} top={top} />;
  const label = named_suit === undefined ? said : `${said}, ${suitWord(named_suit)} named`;
  return (
    <div
      class={`heap pile ${spread ? "spread" : ""} ${face_down ? "stock thick" : ""}`}
      style={{ "--cards": cards.length || 1 }}
      data-place="middle"
    >
      {face_down
        ? [
            <Card />,
            <span class="count" aria-hidden="true">
              {face_down}
            </span>,
          ]
        : null}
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

/** Each card over its player's name, and a space for each that is yet to come. */
export function Trick({ trick, round, myTurn }: Turn & { trick: PartOf<"trick"> }) {
  const { pick } = useTable();
  const { seats, seat: me, next_picks } = round.scene;
  const { plays, best, taken } = trick;
  const nameOf = (seat: number) => (seat === me ? "You" : (seats[seat]?.name ?? ""));
  const said = plays.map(([seat, card]) => `${nameOf(seat)}: ${cardName(card)}`).join(", ");
  return (
    <div class={taken ? "trick taken" : "trick"} data-place="middle">
      <span class="whole" role="img" aria-label={`${taken ? "Last trick" : "Trick"}. ${said}`} />
      {seats.map((_, index) => {
        const [seat, card] = plays[index] ?? [];
        return (
          <span class={seat !== undefined && seat === best ? "best" : undefined} aria-hidden="true">
            <span class="heap" data-card={card}>
              {card !== undefined && <Card card={card} />}
            </span>
            <bdi>{seat === undefined ? "\u00a0" : nameOf(seat)}</bdi>
          </span>
        );
      })}
      {myTurn && among(next_picks, DONE) && (
        <button
          class="drop"
          aria-label="Play to the trick"
          data-at-once
          onClick={() => void pick((now) => adding(now, DONE))}
        />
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
