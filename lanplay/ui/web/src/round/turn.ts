import type { Round } from "../session/documents";
import type { Pick } from "../session/scene";

/** What each part of the round's screen is drawn from. */
export interface Turn {
  round: Round;
  /** Whether picks can be made now. */
  myTurn: boolean;
  /** A call that the main button would make. */
  readied?: Pick;
  ready: (call?: Pick) => void;
}
