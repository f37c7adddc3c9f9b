import type { ScoreSheet } from "../shown/score-sheet";
import { memberOf, type Table } from "../shown/table";
import { Avatar } from "../widgets/Avatar";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";
import { Race } from "./Race";

export function ScoreSheetDialog() {
  const { table } = useTable();
  const sheet = table.sheets?.latest;
  return (
    <Dialog title="Score sheet" tall>
      {sheet ? (
        <Scores table={table} sheet={sheet} headline={sheet.headline} />
      ) : (
        <p>Each round is added here as it ends.</p>
      )}
    </Dialog>
  );
}

interface ScoresProps {
  table: Table;
  sheet: ScoreSheet;
  headline: string;
}

/** The totals, the race, and a row for each round. */
export function Scores({ table, sheet, headline }: ScoresProps) {
  return (
    <div class="score-sheet">
      <p class="standing" dir="auto">
        <small>{sheet.title}</small>
        {headline}
      </p>
      <ol class="players standings" aria-label="Totals">
        {sheet.places.map(({ player, name, rank, score, record }) => (
          <li class={rank === 1 && sheet.places.some((each) => each.score) ? "winner" : undefined}>
            <Avatar member={memberOf(table, player) ?? { id: player, name }} />
            <span class="grows">
              <bdi>{name}</bdi>
              <small>{record}</small>
            </span>
            <span class="score">
              <b>{score}</b>
            </span>
          </li>
        ))}
      </ol>
      <Race sheet={sheet} />
      {sheet.lines.length > 0 && <Rounds sheet={sheet} />}
      {sheet.note && <small>{sheet.note}</small>}
    </div>
  );
}

function Rounds({ sheet: { places, lines } }: { sheet: ScoreSheet }) {
  return (
    <div class="rounds" role="group" aria-label="Rounds, the newest first" tabIndex={0}>
      <table class={places.length > 3 ? "many" : undefined}>
        <thead>
          <tr>
            <th scope="col">Round</th>
            {places.map(({ name }) => (
              <th scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...lines].reverse().map(({ round, game, cells, crowning }, index, newestFirst) => {
            const remark = [game !== newestFirst[index - 1]?.game && game, crowning].filter(
              Boolean,
            );
            return (
              <>
                {remark.length > 0 && (
                  <tr class={crowning ? "remark crowning" : "remark"}>
                    <td colSpan={places.length + 1} dir="auto">
                      {remark.join(". ")}
                    </td>
                  </tr>
                )}
                <tr class={crowning ? "crowning" : undefined}>
                  <th scope="row">{round}</th>
                  {cells.map((cell) => (
                    <td class={cell === "-" || cell === "lost" ? undefined : "won"}>{cell}</td>
                  ))}
                </tr>
              </>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
