/** Makes the player's turn known to someone who is not looking. */

import { useEffect, useRef } from "preact/hooks";
import type { ReadyTable } from "../session/table";
import { useProfile } from "../widgets/context";

const CHIME_HERTZ = [660, 880];

let audio: AudioContext | undefined;

// A browser lets a page make sound only from a tap or a key, and an iPhone forgets when it locks.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume());
}

export function chime(): void {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + 0.11 * index;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.25, start, 0.005).setTargetAtTime(0, start + 0.03, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}

export function buzz(): void {
  if ("vibrate" in navigator) navigator.vibrate([70, 60, 70]);
}

/** Returns whether it is the player's turn. */
export function useTurnCue({ round, room }: ReadyTable): boolean {
  const profile = useProfile();
  const myTurn = Boolean(round?.scene.next_picks.length) && !room.paused && !room.awaited?.length;
  const wasMyTurn = useRef(false);
  useEffect(() => {
    document.title = `${myTurn ? "Your turn" : room.title} · lanplay`;
    if (myTurn && !wasMyTurn.current) {
      if (profile.sound) chime();
      if (profile.buzz) buzz();
    }
    wasMyTurn.current = myTurn;
    return () => (document.title = "lanplay");
  }, [myTurn, room.title]);
  return myTurn;
}
