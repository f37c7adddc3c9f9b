import { ActionButton, useAction } from "../sheets/actions";
import { useTable } from "../widgets/context";

/** What the table is waiting for, and the buttons for whoever can start. */
export function NextRound({ again }: { again?: boolean }) {
  const { lobby } = useTable().table;
  const start = useAction("start");
  return (
    <div class="dock">
      <p class={start ? "spoken" : "waiting"} role="status">
        {lobby.waiting}
      </p>
      <div class="buttons">
        {again && <ActionButton word="game" />}
        <ActionButton word="start" label={again ? "Play again" : undefined} main />
      </div>
    </div>
  );
}
