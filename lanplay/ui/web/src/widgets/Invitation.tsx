import { SmallCards } from "../cards/Card";
import { useTable } from "./context";

const QUIET_ZONE = 4;

/** How someone else can join: the QR code, the link and the room code. */
export function Invitation() {
  const { lobby, room } = useTable().table;
  if (!room.code) {
    return <p role="status">The code is hidden until whoever runs the table invites again.</p>;
  }
  return (
    <div class="invitation">
      {lobby.qr?.length ? <QrCode rows={lobby.qr} /> : null}
      <div>
        <p class="eyebrow">{lobby.link ? "Scan to play" : "Room code"}</p>
        <p class="room-code">{room.code}</p>
        <p class="link">{lobby.link?.replace(/^http:\/\/|\/#.*/g, "")}</p>
      </div>
    </div>
  );
}

export function Seal() {
  const { seal } = useTable().table;
  return (
    <p class="seal">
      <SmallCards cards={seal} />
      <small>The table's seal. It should be the same on every screen.</small>
    </p>
  );
}

function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label="QR code of this table's link"
    >
      <path d={runs.join("")} />
    </svg>
  );
}
