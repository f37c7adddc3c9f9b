import { useTable } from "../widgets/context";
import { IconButton } from "../widgets/Icon";
import { Row } from "../widgets/Row";
import { Sheet } from "../widgets/Sheet";
import type { Setup } from "../wire/messages";
import { useAnswer } from "./answers";
import { HouseRulesEditor } from "./HouseRulesEditor";
import { RulesSheet } from "./Rules";

export function GameChooser() {
  const { table, request, open, closeSheets } = useTable();
  const { answer } = useAnswer("games");

  async function choose(setup: Setup) {
    if (await request({ t: "set-game", setup })) closeSheets();
  }

  const foot = (
    <button class="button" onClick={() => open(<HouseRulesEditor setup={table.room.setup} />)}>
      House rules for {table.lobby.game}
    </button>
  );
  return (
    <Sheet title="Choose a game" foot={foot} tall>
      {answer?.games.map(({ title, blurb, players, setup }) => (
        <div class="game-choice">
          <Row label={title} detail={`${blurb} ${players}.`} onClick={() => void choose(setup)} />
          <IconButton
            icon="rules"
            label={`How to play ${title}`}
            onClick={() => open(<RulesSheet setup={setup} />)}
          />
        </div>
      ))}
    </Sheet>
  );
}
