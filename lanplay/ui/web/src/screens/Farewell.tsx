import { Scores } from "../scores/ScoreSheet";
import { FAREWELLS, type Farewell as Words } from "../session/explain";
import { hasScores } from "../session/score-sheet";
import type { Table } from "../session/table";
import { Sentence } from "../widgets/Sentence";
import { Doorway } from "./Doorway";
import { Standings } from "./Result";

export function Farewell({ farewell, table }: { farewell: Words; table?: Table }) {
  const last = farewell === FAREWELLS.ended && table?.round;
  const result = last && last.scene.result;
  const sheet = table?.sheets?.latest;
  return (
    <Doorway heading={farewell.heading}>
      {farewell === FAREWELLS.ended && table && hasScores(sheet) && (
        <>
          <h2>Final standings</h2>
          <Scores table={table} sheet={sheet} headline={sheet.final_headline} />
        </>
      )}
      {result && (
        <>
          <h2>
            The last round: <Sentence text={result.headline} />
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
