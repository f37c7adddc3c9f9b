import type { ScoreSheet } from "../shown/score-sheet";
import type { Member } from "../wire/messages";
import { Avatar } from "./Avatar";
import { useTable } from "./context";

/** Everyone at the table, with their scores once there are any. */
export function Players({ seatedOnly }: { seatedOnly?: boolean }) {
  const { room, lobby, sheets } = useTable().table;
  const notes = new Map(lobby.notes);
  return (
    <ul class="players" aria-label="Players">
      {room.members
        .filter(({ seat }) => !seatedOnly || typeof seat === "number")
        .map((member) => (
          <li key={member.id} class={member.away ? "away" : undefined}>
            <Avatar member={member} />
            <span class="grows">
              <bdi>{member.name}</bdi>
              <small>{notes.get(member.id)}</small>
            </span>
            <Score member={member} sheet={sheets?.latest} />
          </li>
        ))}
    </ul>
  );
}

/** Their total in the sheet's match, or else their rounds won and lost. */
export function Score({ member, sheet }: { member: Member; sheet?: ScoreSheet }) {
  const place = sheet?.places.find(({ player }) => player === member.id);
  if (!place?.played) return null;
  const { score, won, lost } = place;
  if (sheet?.match) {
    return (
      <span class="score">
        <b>{score}</b> of {sheet.match.goal.target}
      </span>
    );
  }
  return (
    <span class="score">
      <span>
        <b>{won}</b> won
      </span>
      {lost > 0 && <small>{lost} lost</small>}
    </span>
  );
}
