/** Makes the player's turn known to someone who is not looking. */

import { useEffect } from "preact/hooks";
import { onlyInterrupts } from "../shown/picks";
import type { ReadyTable } from "../shown/table";
import { useProfile } from "../widgets/context";
import { useRecent } from "../widgets/hooks";
import { say } from "./voice";

const CHIME_HERTZ = [660, 880];
/** `NUDGE_SECONDS` in lanplay/present/waiting.py. */
const NUDGE_MS = 20_000;

let audio: AudioContext | undefined;

// A browser lets a page make sound only from a tap or a key, and an iPhone forgets when it locks.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume());
}
document.addEventListener("visibilitychange", () => void (document.hidden || audio?.resume()));

export function chime(): void {
  if (audio?.state !== "running") return;
  // Otherwise an iPhone's mute switch silences it. The profile has a switch of its own.
  if ("audioSession" in navigator) (navigator.audioSession as { type: string }).type = "playback";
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

export function useTurnCue({ round, room, player }: ReadyTable) {
  const profile = useProfile();
  const playing = !room.paused && !room.awaited?.length;
  const awaited = round && (round.scene.next_picks.length || round.hold);
  const myTurn = Boolean(playing && awaited && !onlyInterrupts(round.scene));
  const turn = playing && round?.nudge ? `${round.number} ${round.began}` : undefined;
  const overdue = !useRecent(turn, NUDGE_MS) && turn !== undefined;

  useEffect(() => {
    document.title = `${myTurn ? "Your turn" : room.title} · lanplay`;
    return () => (document.title = "lanplay");
  }, [myTurn, room.title]);
  useEffect(() => {
    if (myTurn && profile.sound) chime();
    if (myTurn && profile.buzz) buzz();
    if (overdue && profile.help && profile.aloud) say(round?.nudge ?? "");
  }, [myTurn && player, overdue]);
  return { myTurn, overdue };
}

/** Keeps the screen on, where the browser lets a page do that. It does not on plain HTTP. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
