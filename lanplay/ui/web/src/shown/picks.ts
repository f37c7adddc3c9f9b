/** What a tap does to a half-made move. The host says whether that is allowed. */

import type { HandCard, Pick, Scene } from "./scene";

export const DONE: Pick = ["done", 0];

export function same(one: Pick, other: Pick): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function among(picks: Pick[], pick: Pick): boolean {
  return picks.some((other) => same(other, pick));
}

export function adding({ picks }: Scene, pick: Pick): Pick[] {
  return among(picks, pick) ? picks : [...picks, pick];
}

function without({ picks }: Scene, pick: Pick): Pick[] {
  return picks.filter((other) => !same(other, pick));
}

/** Nothing is picked, unless it is a call that would go with any move. */
export function isUnbegun({ picks, free_calls }: Scene): boolean {
  return picks.every((pick) => among(free_calls, pick));
}

/** Whether all that the player can do is speak up in another's turn, which takes no cards. */
export function onlyInterrupts({ next_picks, turn, seat }: Scene): boolean {
  return turn !== seat && next_picks.length > 0 && next_picks.every(([kind]) => kind === "call");
}

export function toggled(scene: Scene, pick: Pick): Pick[] {
  return (among(scene.picks, pick) ? without : adding)(scene, pick);
}

export function isRaised(scene: Scene, { pick, place }: HandCard): boolean {
  return pick?.[0] === "card" ? Boolean(place) : pick !== undefined && among(scene.picks, pick);
}

/** Putting a card back puts back any after it that may have depended on it. */
export function afterTapping(scene: Scene, { pick, place, instead }: HandCard): Pick[] {
  if (!pick) return scene.picks;
  if (pick[0] !== "card") return toggled(scene, pick);
  if (instead) return [...scene.picks.filter(([kind]) => kind !== "card"), pick];
  if (!place) return [...scene.picks, pick];
  let cards = 0;
  const stays = (its: number) => (scene.any_order ? its !== place : its < place);
  return scene.picks.filter(([kind]) => kind !== "card" || stays(++cards));
}

/** The picks as they were before the main button was pressed. */
export function beforeDone({ picks }: Scene): Pick[] {
  const done = picks.findIndex((pick) => same(pick, DONE));
  return done < 0 ? [] : picks.slice(0, done);
}
