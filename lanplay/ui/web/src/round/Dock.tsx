import { useEffect } from "preact/hooks";
import { beforeDone } from "../shown/picks";
import { ActionButton } from "../dialogs/actions";
import { useDevice, useTable } from "../widgets/context";
import { useShortcuts } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { Sentence } from "../widgets/Sentence";
import { Advice } from "./Advice";
import { answering, controlsFor, freeCalls, type Control } from "./controls";
import { OthersCalls } from "./Sharing";
import type { Turn } from "./turn";

/** The hold ends this long before the turn timer does, so that the move still counts. */
const TO_SPARE_MS = 1000;
const ANSWERS_IN_A_ROW = 5;

/** Under the hand: what to do, and the buttons that do it. */
export function Dock({ round, myTurn, mayMove, readied }: Turn) {
  const { table, pick, request } = useTable();
  const { scene, began, hold, holding } = round;
  const device = useDevice();
  const { players, shown } = device.value;
  const question = myTurn ? scene.question : null;

  const held = hold > 0;
  useEffect(() => {
    if (!held) return;
    const turnEnds = table.timer ? table.timer.from + table.timer.left : Infinity;
    const wait = Math.min(1000 * hold, turnEnds - performance.now() - TO_SPARE_MS);
    const timer = setTimeout(() => void pick((now) => now.picks, true), wait);
    return () => clearTimeout(timer);
  }, [hold, began]);

  const takeBack: Control = { label: "Take it back", picks: beforeDone };
  const controls: Control[] = held
    ? [...(question ? freeCalls(scene, true) : []), takeBack]
    : (question?.offers.map(answering) ?? controlsFor(round, mayMove, readied));

  function press({ picks }: Control) {
    if (picks) void pick(picks);
  }

  // A question may be the whole move, as when the dealer names the first suit.
  const halfMade = question && scene.picks.length > 0;
  const hint =
    myTurn &&
    !held &&
    !halfMade &&
    table.room.hints !== false &&
    (() => void request({ t: "hint" }));
  useShortcuts({
    ...Object.fromEntries(controls.map((control) => [control.key ?? "", () => press(control)])),
    "!": () => controls.filter(({ pressed }) => pressed === false).forEach(press),
    h: hint || undefined,
    escape: myTurn ? () => void pick(() => []) : undefined,
  });

  return (
    <div class="dock">
      <div class="advice-row">
        <Advice round={round} myTurn={myTurn} heading={held ? holding : question?.heading} />
        {hint && <IconButton icon="hint" label="Hint" onClick={hint} />}
        {players.length > 1 && !myTurn && (
          <button class="button quiet" onClick={() => device.passTo(shown)}>
            Hide my cards
          </button>
        )}
        {halfMade && !held && (
          <IconButton icon="close" label="Go back" onClick={() => void pick(beforeDone)} />
        )}
      </div>
      <div
        class={`buttons ${question && !held ? "answers" : ""} ${controls.length > ANSWERS_IN_A_ROW ? "many" : ""}`}
        role="group"
        aria-label="Your move"
        // The focus comes here under a key that may still be held down.
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        {scene.seat === null ? (
          <ActionButton word="sit" />
        ) : (
          controls.map((control) => (
            <button
              class={control.main ? "button main" : "button"}
              aria-pressed={control.pressed}
              aria-disabled={!control.picks}
              // Picking cards renames the main button, which must be ready for the very next tap.
              data-step={`${began} ${hold} ${question?.heading ?? ""}`}
              // A call may have to follow a play at once.
              data-at-once={control.pressed === undefined ? undefined : true}
              onClick={() => press(control)}
            >
              <span class="label">
                <Sentence text={control.label} />
              </span>
            </button>
          ))
        )}
      </div>
      <OthersCalls />
    </div>
  );
}
