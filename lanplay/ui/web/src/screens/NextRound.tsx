import { ActionButton, useAction } from "../dialogs/actions";
import { useTable } from "../widgets/context";

/** What the table is waiting for, and the buttons for whoever can start. */
export function NextRound({ again }: { again?: boolean }) {
  const { waiting, sheets } = useTable().table;
  const start = useAction("start");
  const rematch = useAction("rematch");
  const match = sheets?.latest.match;
  return (
    <div class="dock">
      <p class={start ? "spoken" : "waiting"} role="status">
        {waiting}
      </p>
      <div class="buttons">
        {again && !match?.champion && <ActionButton word="game" />}
        <ActionButton word="start" main={!(match?.champion && rematch)} />
        {match?.champion && <ActionButton word="rematch" main />}
      </div>
    </div>
  );
}
