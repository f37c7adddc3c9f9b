import { useMemo } from "preact/hooks";
import { Suit } from "../cards/Card";

const PIECES = 28;

/** A shower of suits for a winner. */
export function Confetti() {
  return useMemo(
    () => (
      <div class="confetti">
        {Array.from({ length: PIECES }, (_, piece) => (
          <span style={{ left: `${(100 * piece) / PIECES}%`, "--luck": Math.random() }}>
            <Suit suit={piece % 4} />
          </span>
        ))}
      </div>
    ),
    [],
  );
}
