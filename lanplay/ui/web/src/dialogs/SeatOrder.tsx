import type { Action } from "../shown/documents";
import { Avatar } from "../widgets/Avatar";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";
import { IconButton } from "../widgets/Icon";

/** Each of the action's choices moves one player a place earlier. */
export function SeatOrder({ title, action }: { title: string; action?: Action }) {
  const { table, request } = useTable();
  const seated = table.room.members.filter(({ seat }) => typeof seat === "number");
  return (
    <Dialog title={title}>
      <p>Put people in the order that they sit, going clockwise.</p>
      <ol class="players" aria-label="Seats, in order">
        {seated
          .sort((one, other) => (one.seat ?? 0) - (other.seat ?? 0))
          .map((member) => {
            const move = action?.choices?.find(({ request }) => request.player === member.id);
            return (
              <li key={member.id}>
                <Avatar member={member} />
                <bdi class="grows">{member.name}</bdi>
                {move && (
                  <IconButton
                    icon="send"
                    label={`Move ${member.name} up`}
                    onClick={() => void request(move.request)}
                  />
                )}
              </li>
            );
          })}
      </ol>
    </Dialog>
  );
}
