/** A player's table with nothing in it that a watcher would not be shown. */

import type { Round } from "./documents";
import type { ReadyTable } from "./table";

export function covered(table: ReadyTable): ReadyTable {
  return {
    ...table,
    round: table.round && watched(table.round),
    finished: table.finished && watched(table.finished),
    lessons: [],
    log: table.log.map((line) => ({ ...line, text: line.public ?? line.text, touches: false })),
  };
}

function watched(round: Round): Round {
  const { number, seq, began, players, waiting, fresh, places, nudge, scene: own } = round;
  const motions = round.motions?.map((motion) =>
    [motion.source, motion.target].includes(own.seat ?? -1) ? { ...motion, cards: [] } : motion,
  );
  const scene = { ...round.public, powers: own.powers };
  const unpicked = { ready: null, hold: 0, holding: "", openers: [] };
  return {
    number,
    seq,
    began,
    players,
    waiting,
    fresh,
    places,
    nudge,
    motions,
    scene,
    public: scene,
    ...unpicked,
  };
}
