import type { Round } from "../shown/documents";
import type { Pick } from "../shown/scene";
import type { Units } from "../widgets/hooks";

/** The last move stays on the table for this long, before the result. */
export const LAST_MOVE_MS = 1400;

/** What each part of the round's screen is drawn from. */
export interface Turn {
  round: Round;
  units: Units;
  /** Whether play is waiting for this player's picks. */
  myTurn: boolean;
  /** The same, or they may speak up in another's turn. */
  mayMove: boolean;
  /** A call that the main button would make. */
  readied?: Pick;
  ready: (call?: Pick) => void;
}
