import type { Round } from "../session/documents";
import type { Pick } from "../session/scene";

/** The last move stays on the table for this long, before the result. */
export const LAST_MOVE_MS = 1400;

/** What each part of the round's screen is drawn from. */
export interface Turn {
  round: Round;
  /** Whether picks can be made now. */
  myTurn: boolean;
  /** A call that the main button would make. */
  readied?: Pick;
  ready: (call?: Pick) => void;
}
