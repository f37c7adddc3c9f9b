/** Which buttons a scene calls for. */

import type { Round } from "../shown/documents";
import { adding, among, DONE, isUnbegun, same } from "../shown/picks";
import type { Offer, Pick, Scene } from "../shown/scene";

export interface Control {
  label: string;
  key?: string;
  main?: boolean;
  /** Only for a call that adds to a move, and stays made. */
  pressed?: boolean;
  /** Missing when it cannot be pressed. */
  picks?: (scene: Scene) => Pick[];
}

/** A call such as "Last Card" does not stand in the way of drawing, nor raised cards of a doubt. */
export function picksOnOffer({ scene, openers }: Round): Pick[] {
  const interrupts = scene.calls.filter((call) => call.interrupts).map(({ pick }) => pick);
  const afresh = openers.filter((pick) => isUnbegun(scene) || among(interrupts, pick));
  return [...scene.next_picks, ...afresh];
}

export function controlsFor(round: Round, myTurn: boolean, readied?: Pick): Control[] {
  const { scene } = round;
  const offered = (pick: Pick) => myTurn && among(picksOnOffer(round), pick);
  const whole = ({ label, key, pick }: Offer, main: boolean): Control => ({
    label,
    key,
    main,
    picks: offered(pick) ? () => [pick] : undefined,
  });
  const free = freeCalls(scene, myTurn);
  const calls = scene.calls.filter(({ pick }) => !among(scene.free_calls, pick));

  // Where the calls are the whole game, they keep their places.
  if (calls.length && scene.hand.length && !scene.hand.some(({ pick }) => pick)) {
    return calls.map((call) => whole(call, !readied || same(readied, call.pick)));
  }

  const open = calls.filter(({ pick }) => offered(pick));
  const nothingElse = isUnbegun(scene) && scene.next_picks.every(([kind]) => kind === "call");
  const first = open.find(({ pick }) => (readied ? same(pick, readied) : nothingElse));
  const main: Control = first
    ? whole(first, true)
    : {
        label: scene.named_move || scene.verb,
        main: true,
        picks: offered(DONE) ? (now) => adding(now, DONE) : undefined,
      };
  // A card that fits a meld is seldom one to throw away, so adding it is the main thing.
  const meld = scene.next_picks.find(([kind]) => kind === "meld");
  if (meld && myTurn) {
    const label = `Add to meld ${Number(meld[1]) + 1}`;
    return [
      { ...main, main: false },
      { label, key: "a", main: true, picks: (now) => adding(now, meld) },
    ];
  }
  return [
    ...free,
    ...open.filter((call) => call !== first).map((call) => whole(call, false)),
    main,
  ];
}

export function freeCalls(scene: Scene, myTurn: boolean): Control[] {
  return scene.calls
    .filter(({ pick }) => among(scene.free_calls, pick))
    .map(({ label, key, pick }) => {
      const pressed = among(scene.picks, pick);
      const picks = (now: Scene) => adding(now, pick);
      return { label, key, pressed, picks: myTurn ? picks : undefined };
    });
}

export function answering({ label, key, pick }: Offer): Control {
  return { label, key, picks: (now) => adding(now, pick) };
}
