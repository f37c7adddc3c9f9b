import { Scores } from "../scores/ScoreSheet";
import { FAREWELLS, type Farewell as Words } from "../session/explain";
import { hasScores } from "../shown/score-sheet";
import type { Table } from "../shown/table";
import { Sentence } from "../widgets/Sentence";
import { Doorway } from "./Doorway";
import { Standings } from "./Result";

export function Farewell({ farewell, table }: { farewell: Words; table?: Table }) {
  return (
    <Doorway heading={farewell.heading}>
      {farewell === FAREWELLS.ended && table && <FinalScores table={table} />}
      <p role="alert">{farewell.sentence}</p>
      <button class="button main" onClick={() => startAgain(farewell)}>
        {farewell.again}
      </button>
    </Doorway>
  );
}

export function FinalScores({ table }: { table: Table }) {
  const { round, sheets } = table;
  const sheet = sheets?.latest;
  return (
    <>
      {hasScores(sheet) && (
        <>
          <h2>Final standings</h2>
          <Scores table={table} sheet={sheet} headline={sheet.final_headline} />
        </>
      )}
      {round?.scene.result && (
        <>
          <h2>
            The last round: <Sentence text={round.scene.result.headline} />
          </h2>
          <Standings table={table} round={round} />
        </>
      )}
    </>
  );
}

function startAgain({ codeIsSpent }: Words) {
  if (codeIsSpent) history.replaceState(null, "", "/");
  location.reload();
}
