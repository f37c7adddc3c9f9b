import { memberOf } from "../session/table";
import { useTable } from "../widgets/context";
import { Invitation } from "../widgets/Invitation";
import { Log } from "../widgets/Log";
import { Players } from "../widgets/Players";

/** Beside the felt on a wide screen. A television's is for the whole room to read. */
export function SidePanel({ television }: { television: boolean }) {
  const { table } = useTable();
  return (
    <div class={`side panel ${table.room.members.length > 8 ? "many" : ""}`}>
      <div class="scores" role="group" aria-label="Scores" tabIndex={0}>
        <Players seatedOnly={television} />
      </div>
      {television ? (
        <Invitation />
      ) : (
        <Log lines={table.log} label="Moves and chat" own={memberOf(table, table.player)?.name} />
      )}
    </div>
  );
}
