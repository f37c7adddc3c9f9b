/** Reads moves and prompts aloud, to a player with extra help. */

import type { Session } from "../session/session";

/** With more than this many sentences waiting, the voice is behind, and skips to the latest. */
const BACKLOG = 3;

let waiting = 0;
let last = { about: "", text: "" };

/** One that runs on this device. Any other would send the players' names to its maker. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  if (!("speechSynthesis" in window)) return undefined;
  const voices = speechSynthesis.getVoices().filter((it) => it.localService && /^en/.test(it.lang));
  return voices.find((voice) => voice.default) ?? voices[0];
}

export function say(text: string): void {
  const voice = localVoice();
  if (!voice || !text.trim()) return;
  if (waiting >= BACKLOG) speechSynthesis.cancel();
  // Some voices take markup, and a name is not to be read as any.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]\\]/g, " "));
  utterance.voice = voice;
  utterance.onend = utterance.onerror = () => waiting--;
  waiting++;
  speechSynthesis.speak(utterance);
}

/** Those who share a device are told of the same move, which is said once. */
export function readAloud({ profile, value: { table } }: Session): void {
  const { number, seq, aloud: text = "" } = table?.round ?? {};
  const about = `${number} ${seq}`;
  const said = about === last.about ? last.text : "";
  if (!profile.value.help || !profile.value.aloud || said.startsWith(text)) return;
  last = { about, text };
  say(text.startsWith(said) ? text.slice(said.length) : text);
}
