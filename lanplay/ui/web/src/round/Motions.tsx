/** Slides cards between the places of the table, which mark themselves with `data-place`. */

import { Component, render, type ComponentChildren } from "preact";
import { Card, CardDesign } from "../cards/Card";
import type { Motion, Place, Round } from "../shown/documents";
import type { Profile } from "../session/profile";

const FLIGHT_MS = 380;
const STAGGER_MS = 70;
const MOST_IN_FLIGHT = 6;

interface Props {
  round: Round;
  children: ComponentChildren;
}

interface Flight {
  card?: number;
  from: DOMRect;
  target: Place;
}

/** A class, since only a class can look at the page just before it changes. */
export class Motions extends Component<Props> {
  static override contextType = CardDesign;

  override getSnapshotBeforeUpdate({ round: before }: Props): Flight[] {
    const { round } = this.props;
    if (round.seq === before.seq || matchMedia("(prefers-reduced-motion)").matches) return [];
    return (round.motions ?? []).flatMap(flightsOf);
  }

  override componentDidUpdate(_props: Props, _state: unknown, flights: Flight[]): void {
    const design = this.context as Profile["design"];
    // The hand and the middle measure themselves again before the next frame.
    requestAnimationFrame(() => {
      flights.forEach((flight, index) => fly(flight, index * STAGGER_MS, design));
    });
  }

  render() {
    return this.props.children;
  }
}

function flightsOf({ source, target, count, cards = [] }: Motion): Flight[] {
  return Array.from({ length: count }, (_, index) => cards[index])
    .slice(-MOST_IN_FLIGHT)
    .flatMap((card) => {
      const from = (cardAt(source, card) ?? placeOf(source))?.getBoundingClientRect();
      return from ? [{ card, from, target }] : [];
    });
}

function fly({ card, from, target }: Flight, delay: number, design: Profile["design"]): void {
  const arrived = cardAt(target, card);
  const to = (arrived ?? placeOf(target))?.getBoundingClientRect();
  if (!to) return;
  const flying = document.body.appendChild(document.createElement("div"));
  flying.className = "flying";
  render(
    <CardDesign value={design}>
      <Card card={card} />
    </CardDesign>,
    flying,
  );
  const path = [transformOnto(from), transformOnto(to)];
  const timing = { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.3,0,.2,1)" };
  const flight = flying.animate({ transform: path }, { ...timing, fill: "backwards" });
  flight.onfinish = flight.oncancel = () => {
    render(null, flying);
    flying.remove();
  };
  arrived?.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
}

/** Centres a card that is 100 by 140 on the box, as large as fits in it. */
function transformOnto({ left, top, width, height }: DOMRect): string {
  const scale = Math.max(0.3, Math.min(width / 100, height / 140));
  return `translate(${left + width / 2 - 50}px, ${top + height / 2 - 70}px) scale(${scale})`;
}

function placeOf(place: Place): Element | null {
  return document.querySelector(`[data-place="${place}"]`);
}

function cardAt(place: Place, card?: number): Element | undefined {
  return [...(placeOf(place)?.querySelectorAll(`[data-card="${card ?? ""}"]`) ?? [])].at(-1);
}
