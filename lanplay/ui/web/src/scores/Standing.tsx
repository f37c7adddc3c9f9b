import type { ComponentChildren } from "preact";
import { LAST_MOVE_MS } from "../round/turn";
import { hasScores, lastScored } from "../shown/score-sheet";
import { ActionButton } from "../dialogs/actions";
import { useTable } from "../widgets/context";
import { useRecent } from "../widgets/hooks";
import { ScoreSheetDialog } from "./ScoreSheet";

/** The match in one line: this player, their best rival, and how many others there are. */
export function MatchStrip() {
  const { table, open } = useTable();
  // The last move is still on the table, and the totals would give the result away.
  const tooSoon = useRecent(lastScored(table.sheets?.latest), LAST_MOVE_MS);
  const sheet = tooSoon ? table.sheets?.before : table.sheets?.latest;
  if (!sheet?.match || !sheet.places.length) return null;
  const { places } = sheet;
  const own = places.find(({ player }) => player === table.player);
  const rivals = places.filter((place) => place !== own).slice(0, own ? 1 : 2);
  const named = places.filter((place) => place === own || rivals.includes(place));
  const unnamed = places.length - named.length;
  return (
    <button class="match-strip" onClick={() => open(<ScoreSheetDialog />)}>
      <small>{sheet.target}</small>
      <span class="totals">
        {named.map((place) => (
          <>
            {place === own ? <i>You</i> : <bdi>{place.name}</bdi>} <b>{place.score}</b>{" "}
          </>
        ))}
        {unnamed > 0 && <i class="more">+{unnamed} more</i>}
      </span>
    </button>
  );
}

/** Between rounds: the way to the sheet and, for whoever runs the table, to a match. */
export function ScoreButtons({ children }: { children?: ComponentChildren }) {
  const { table, open } = useTable();
  const sheet = table.sheets?.latest;
  const underWay = sheet?.match && !sheet.match.champion;
  return (
    <div class="buttons score-buttons">
      {children}
      {hasScores(sheet) && (
        <button class="button" onClick={() => open(<ScoreSheetDialog />)}>
          Score sheet
        </button>
      )}
      <ActionButton word="match" label={underWay ? "Change the match" : "Play a match"} />
    </div>
  );
}
