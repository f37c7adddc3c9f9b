import { TELEVISION, WATCHING } from "../session/ways-in";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";
import { Row } from "../widgets/Row";
import type { Laptop } from "./laptop";
import type { Listed } from "./messages";

const TITLE = "Show on a television";

/** The window has the table's own page, and is a watcher there like any other. */
function openWindow(link: string): void {
  open(link, "_blank", "popup,noopener,width=1280,height=720");
}

export function Television() {
  const { lobby, room } = useTable().table;
  const [address = "", code = ""] = lobby.link?.split("#") ?? [];
  return (
    <Dialog title={TITLE}>
      <div class="asking">
        <p>A television shows the table and the scores, and never a hand.</p>
        {address ? (
          <>
            <h3>Plugged in to this laptop</h3>
            <button
              class="button main"
              onClick={() => openWindow(`${address}${TELEVISION}#${code}`)}
            >
              Open a window to drag there
            </button>
            <h3>With a browser of its own</h3>
            <p>Go to this address, type the code, and choose “Just watch”.</p>
            <p class="room-code">{address.replace(/^http:\/\/|\/$/g, "")}</p>
            <p class="room-code">{room.code}</p>
          </>
        ) : (
          <p>This table has no page for one just now. Ask its host.</p>
        )}
      </div>
    </Dialog>
  );
}

/** From the home page, where there is no table yet. */
export function ChooseForTelevision({ laptop, nearby }: { laptop: Laptop; nearby: Listed[] }) {
  function host() {
    laptop.forTelevision = true;
    laptop.tell({ t: "host" });
  }
  return (
    <Dialog title={TITLE}>
      <p>A television shows the table and the scores, and never a hand. Which table?</p>
      <Row icon="plus" label="A new one, hosted here" leadsOn onClick={host} />
      {nearby.map(
        ({ title, about, link }) =>
          link && (
            <Row
              icon="cards"
              label={title}
              detail={about}
              onClick={() => openWindow(link + WATCHING)}
            />
          ),
      )}
    </Dialog>
  );
}
