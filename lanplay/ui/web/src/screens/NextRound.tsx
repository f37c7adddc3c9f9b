import { ActionButton, useAction } from "../sheets/actions";
import { useTable } from "../widgets/context";

/** What the table is waiting for, and the buttons for whoever can start. */
export function NextRound({ again }: { again?: boolean }) {
  const { lobby, sheets } = useTable().table;
  const start = useAction("start");
  const match = sheets?.latest.match;
  const deal = match?.champion
    ? "Play on"
    : !again
      ? undefined
      : match
        ? "Next round"
        : "Play again";
  return (
    <div class="dock">
      <p class={start ? "spoken" : "waiting"} role="status">
        {lobby.waiting}
      </p>
      <div class="buttons">
        {again && !match?.champion && <ActionButton word="game" />}
        <ActionButton word="start" label={deal} main={!match?.champion} />
        {match?.champion && <ActionButton word="rematch" main />}
      </div>
    </div>
  );
}
