import { useEffect, useState } from "preact/hooks";
import type { Round } from "../session/documents";
import { memberOf } from "../session/table";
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
  const { table } = useTable();
  const { scene, refusal, hint } = round;
  const mover = scene.turn === null ? undefined : memberOf(table, round.players[scene.turn]);
  const own = scene.seat === null ? "You are watching." : scene.seats[scene.seat]?.note;

  let title = "Your turn";
  let detail =
    hint ||
    heading ||
    refusal ||
    (!scene.picks.length && round.teaching?.[2]) ||
    [scene.preview, scene.prompt].join(" ").trim() ||
    (scene.named_move && "Press the button, or tap the card to put it back.");
  if (!myTurn) {
    const heldUp = scene.turn !== null && scene.turn === scene.seat;
    title = scene.result ? "The round is over." : heldUp ? "One moment…" : scene.prompt;
    detail =
      (mover?.away && table.waiting) || (own && scene.seat !== null ? `You: ${own}` : own) || "";
  }
  return (
    <div class="advice">
      <p role="status">
        <strong>{title}</strong>{" "}
        <span class={myTurn && refusal ? "refusal" : undefined}>
          <Sentence text={detail} />
        </span>
      </p>
      {table.timer && !scene.result && <Countdown {...table.timer} />}
    </div>
  );
}

function Countdown({ from, left }: { from: number; left: number }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((from + left - performance.now()) / 1000));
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
