import { FAREWELLS, type Farewell as Words } from "../session/explain";
import type { Table } from "../session/table";
import { Sentence } from "../widgets/Sentence";
import { Doorway } from "./Doorway";
import { Standings } from "./Result";

export function Farewell({ farewell, table }: { farewell: Words; table?: Table }) {
  const last = farewell === FAREWELLS.ended && table?.round;
  const result = last && last.scene.result;
  return (
    <Doorway heading={farewell.heading}>
      {result && (
        <>
          <h2>
            <Sentence text={result.headline} />
          </h2>
          <Standings table={table} round={last} />
        </>
      )}
      <p role="alert">{farewell.sentence}</p>
      <button class="button main" onClick={() => startAgain(farewell)}>
        {farewell.again}
      </button>
    </Doorway>
  );
}

function startAgain({ codeIsSpent }: Words) {
  if (codeIsSpent) history.replaceState(null, "", "/");
  location.reload();
}
