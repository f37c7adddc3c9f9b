import type { PowerInForce, Scene } from "../session/scene";
import { memberOf } from "../session/table";
import { useTable } from "../widgets/context";
import { Invitation } from "../widgets/Invitation";
import { Log } from "../widgets/Log";
import { Players } from "../widgets/Players";
import { Sentence } from "../widgets/Sentence";

/** Beside the felt on a wide screen. A television's is for the whole room to read. */
export function SidePanel({ scene }: { scene: Scene }) {
  const { table } = useTable();
  const television = scene.seat === null;
  return (
    <div class={`side panel ${table.room.members.length > 8 ? "many" : ""}`}>
      <div class="scores" role="group" aria-label="Scores" tabIndex={0}>
        <Players seatedOnly={television} />
      </div>
      {scene.powers && <Powers powers={scene.powers} />}
      {television ? (
        <Invitation />
      ) : (
        <Log lines={table.log} label="Moves and chat" own={memberOf(table, table.player)?.name} />
      )}
    </div>
  );
}

function Powers({ powers }: { powers: PowerInForce[] }) {
  return (
    <div class="powers" role="group" aria-label="Powers" tabIndex={0}>
      <dl>
        {powers.map(({ cards, meaning }) => (
          <>
            <dt>
              <Sentence text={cards} />
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </div>
  );
}
