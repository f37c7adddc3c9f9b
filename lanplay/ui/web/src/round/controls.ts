/** Which buttons a scene calls for. */

import { among, DONE, same, toggled } from "../session/picks";
import type { Offer, Pick, Scene } from "../session/scene";

export interface Control {
  label: string;
  key?: string;
  main?: boolean;
  /** Only for a call that adds to a move, and so is switched on and off. */
  pressed?: boolean;
  /** Missing when it cannot be pressed. */
  picks?: (scene: Scene) => Pick[];
}

export function controlsFor(scene: Scene, myTurn: boolean, readied?: Pick): Control[] {
  const offered = (pick: Pick) => myTurn && among(scene.next_picks, pick);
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
  const nothingElse = scene.next_picks.every(([kind]) => kind === "call");
  const first = open.find(({ pick }) => (readied ? same(pick, readied) : nothingElse));
  const main: Control = first
    ? whole(first, true)
    : {
        label: scene.named_move || scene.verb,
        main: true,
        picks: offered(DONE) ? (now) => [...now.picks, DONE] : undefined,
      };
  return [
    ...free,
    ...open.filter((call) => call !== first).map((call) => whole(call, false)),
    main,
  ];
}

export function freeCalls(scene: Scene, myTurn: boolean): Control[] {
  return scene.calls
    .filter(({ pick }) => among(scene.free_calls, pick))
    .map(({ label, key, pick }) => ({
      label,
      key,
      pressed: among(scene.picks, pick),
      picks: myTurn ? (now) => toggled(now, pick) : undefined,
    }));
}

export function answering({ label, key, pick }: Offer): Control {
  return { label, key, picks: (now) => [...now.picks, pick] };
}
