import { useTable } from "../widgets/context";
import { IconButton } from "../widgets/Icon";
import { Row } from "../widgets/Row";
import { Dialog } from "../widgets/Dialog";
import type { Setup } from "../wire/messages";
import { useAnswer } from "./answers";
import { HouseRulesEditor } from "./HouseRulesEditor";
import { RulesDialog } from "./Rules";

export function GameChooser() {
  const { table, request, open, closeDialogs } = useTable();
  const { answer } = useAnswer("games");

  async function choose(setup: Setup) {
    if (await request({ t: "set-game", setup })) closeDialogs();
  }

  const foot = (
    <button class="button" onClick={() => open(<HouseRulesEditor setup={table.room.setup} />)}>
      House rules for {table.lobby.game}
    </button>
  );
  return (
    <Dialog title="Choose a game" foot={foot} tall>
      {answer?.games.map(([title, about, setup]) => (
        <div class="game-choice">
          <Row label={title} detail={about} onClick={() => void choose(setup)} />
          <IconButton
            icon="rules"
            label={`How to play ${title}`}
            onClick={() => open(<RulesDialog setup={setup} />)}
          />
        </div>
      ))}
    </Dialog>
  );
}
