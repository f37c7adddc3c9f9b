import { useEffect, useState } from "preact/hooks";
import { RoundScreen } from "../round/RoundScreen";
import { LAST_MOVE_MS } from "../round/turn";
import { useTable } from "../widgets/context";
import { useRecent } from "../widgets/hooks";
import { Result } from "./Result";
import { WaitingRoom } from "./WaitingRoom";

/** When someone else deals again at once, the result stays until this long after the last move. */
const READING_MS = 7000;

/** The waiting room, the round or its result. */
export function TableScreen() {
  const { round, finished, timer } = useTable().table;
  const [dismissed, setDismissed] = useState<number>();
  const justEnded = finished?.fresh ? undefined : finished?.number;
  const showingLastMove = useRecent(justEnded, LAST_MOVE_MS);
  const reading = useRecent(justEnded, READING_MS) && dismissed !== justEnded;

  // Once the waiting room has been shown, the result is not brought back.
  useEffect(() => {
    if (!round) setDismissed(justEnded);
  }, [!round]);

  if (!round) return <WaitingRoom />;
  if (timer && !round.scene.result) return <RoundScreen round={round} />; // the clock is running
  if (finished && showingLastMove) return <RoundScreen round={finished} />;
  if (finished && (round.scene.result || reading)) {
    const dismiss = () => setDismissed(finished.number);
    return <Result round={finished} overtaken={!round.scene.result} dismiss={dismiss} />;
  }
  return <RoundScreen round={round} />;
}
