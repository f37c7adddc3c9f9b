/** What a round adds on a device that several people share. */

import type { Round } from "../shown/documents";
import { among } from "../shown/picks";
import { nameOf, type Session } from "../session/session";
import { memberOf } from "../shown/table";
import { useDevice, useTable } from "../widgets/context";
import { Countdown, useWhoseTurn } from "./Advice";

/** In place of the hand and the dock, until the player asks for their cards. */
export function Cover({ round }: { round: Round }) {
  const { table, myTurn } = useTable();
  const device = useDevice();
  const { players, shown } = device.value;
  const whoseTurn = useWhoseTurn(round);
  return (
    <div class="dock cover">
      <div class="advice">
        <p role="status">
          {!myTurn && <small>{whoseTurn}</small>}
          <strong>
            Pass to <bdi>{memberOf(table, table.player)?.name}</bdi>
          </strong>
        </p>
        <Countdown round={round} />
      </div>
      <div class="buttons">
        <button class="button main" data-step={table.player} onClick={() => device.uncover()}>
          Show my cards
        </button>
      </div>
      <OthersCalls />
      <div class="buttons sharers" role="group" aria-label="Pass to someone else">
        {players
          .filter((player) => player !== shown)
          .map((player) => (
            <button class="button quiet" onClick={() => device.passTo(player)}>
              <span>
                I'm <bdi>{nameOf(player)}</bdi>
              </span>
            </button>
          ))}
      </div>
    </div>
  );
}

/** Anyone on the device may speak up out of turn, with no hand being shown. */
export function OthersCalls() {
  const { players, shown, covered } = useDevice().value;
  const callers = players.filter((player) => covered || player !== shown);
  return <div class="buttons wraps">{callers.flatMap(callsOf)}</div>;
}

function callsOf(player: Session) {
  const { scene, openers = [] } = player.value.table?.round ?? {};
  const offered = scene?.calls.filter((call) => call.interrupts && among(openers, call.pick)) ?? [];
  return offered.map(({ label, pick }) => (
    <button
      class="button"
      data-step={player.value.table?.round?.seq}
      onClick={() => void player.picker.pick(() => [pick], true).catch(() => undefined)}
    >
      <span>
        <bdi>{nameOf(player)}</bdi>: {label}
      </span>
    </button>
  ));
}
