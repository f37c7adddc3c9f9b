import type { PowerInForce, Scene } from "../shown/scene";
import { useTable } from "../widgets/context";
import { Invitation } from "../widgets/Invitation";
import { TableLog } from "../widgets/Log";
import { Players } from "../widgets/Players";
import { Sentence } from "../widgets/Sentence";

/** Beside the felt on a wide screen. A television's is for the whole room to read. */
export function SidePanel({ scene, television }: { scene: Scene; television: boolean }) {
  const { table } = useTable();
  return (
    <div class={`side panel ${table.room.members.length > 8 ? "many" : ""}`}>
      <div class="scores" role="group" aria-label="Scores" tabIndex={0}>
        <Players seatedOnly={television} />
      </div>
      {scene.powers && <Powers powers={scene.powers} />}
      {television ? <Invitation /> : <TableLog />}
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
