import { MOST_ON_A_DEVICE } from "../session/moving";
import { nameOf } from "../session/session";
import { memberOf } from "../shown/table";
import { useDevice, useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";
import { Invitation } from "../widgets/Invitation";
import { Row } from "../widgets/Row";

/** The menu's rows for sharing a device. The rest of the menu is for whoever has the tick. */
export function OnThisDevice() {
  const { table, open, closeDialogs } = useTable();
  const device = useDevice();
  const { players, shown } = device.value;
  if (players.length === 1 && memberOf(table, table.player)?.watching) return null;
  function add() {
    closeDialogs();
    device.startAdding();
  }
  return (
    <>
      {players.length < MOST_ON_A_DEVICE && (
        <Row icon="plus" label="Add a player on this device" onClick={add} />
      )}
      {players.length > 1 && (
        <>
          <h3>On this device</h3>
          {players.map((player) => (
            <Row
              label={nameOf(player)}
              chosen={player === shown}
              onClick={() => device.passTo(player)}
            />
          ))}
          <Row label="Move to my own phone" leadsOn onClick={() => open(<MoveOut />)} />
        </>
      )}
    </>
  );
}

function MoveOut() {
  const { shown } = useDevice().value;
  const name = nameOf(shown);
  const foot = (
    <button class="button main" onClick={() => shown.letGo()}>
      Let go of my seat here
    </button>
  );
  return (
    <Dialog title="Move to my own phone" foot={foot}>
      <ol class="steps">
        <li>Scan this with your own phone.</li>
        <li>Let go of your seat here.</li>
        <li>
          Join there as <bdi>{name}</bdi>, and take your seat back, with your cards and score.
        </li>
      </ol>
      <Invitation />
    </Dialog>
  );
}
