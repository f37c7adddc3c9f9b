import { useEffect, useState } from "preact/hooks";
import type { Round } from "../shown/documents";
import { memberOf } from "../shown/table";
import { useTable } from "../widgets/context";
import { Sentence } from "../widgets/Sentence";

const HURRY_SECONDS = 10;

interface AdviceProps {
  round: Round;
  myTurn: boolean;
  /** Of a question that is being asked. */
  heading?: string;
}

/** Whose turn it is and, on the player's own, what to do or why a pick was refused. */
export function Advice({ round, myTurn, heading }: AdviceProps) {
  const { table, overdue } = useTable();
  const { scene, refusal, hint, teaching } = round;
  const whoseTurn = useWhoseTurn(round);
  const mover = scene.turn === null ? undefined : memberOf(table, round.players[scene.turn]);
  const note = scene.seat !== null && scene.seats[scene.seat]?.note;
  const detail = myTurn
    ? hint ||
      heading ||
      refusal ||
      (!scene.picks.length && teaching?.[2]) ||
      [scene.preview, scene.prompt].join(" ").trim() ||
      (scene.named_move && "Press the button, or tap the card to put it back.")
    : (mover?.away && table.waiting) ||
      teaching?.[1] ||
      (scene.seat === null ? "You are watching." : note ? `You: ${note}` : "");
  return (
    <div class={`advice ${myTurn ? "" : "others"} ${overdue ? "overdue" : ""}`}>
      <p role="status">
        <strong>{myTurn && !overdue ? "Your turn" : whoseTurn}</strong>{" "}
        <span class={myTurn && refusal ? "refusal" : "detail"}>
          <Sentence text={detail} />
        </span>
      </p>
      <Countdown round={round} />
    </div>
  );
}

export function useWhoseTurn({ scene, nudge }: Round): string {
  const { overdue } = useTable();
  if (scene.result) return "The round is over.";
  if (overdue && nudge) return nudge;
  return scene.turn !== null && scene.turn === scene.seat ? "One moment…" : scene.prompt;
}

export function Countdown({ round }: { round: Round }) {
  const { table } = useTable();
  const timer = round.scene.result ? undefined : table.timer;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticking = timer && setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(ticking);
  }, [timer]);
  if (!timer) return null;
  const seconds = Math.max(0, Math.ceil((timer.from + timer.left - performance.now()) / 1000));
  return (
    <span
      class={seconds > HURRY_SECONDS ? "countdown" : "countdown hurry"}
      role="timer"
      aria-label={`${seconds} seconds left`}
    >
      {seconds}
    </span>
  );
}
