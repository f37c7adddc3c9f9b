import type { VNode } from "preact";
import { AllMoves } from "../round/felt/Story";
import { ScoreSheetDialog } from "../scores/ScoreSheet";
import { Standings } from "../screens/Result";
import { useTable, useLaptop } from "../widgets/context";
import type { IconName } from "../widgets/Icon";
import { Invitation, Seal } from "../widgets/Invitation";
import { Players } from "../widgets/Players";
import { Row } from "../widgets/Row";
import { Sentence } from "../widgets/Sentence";
import { Dialog } from "../widgets/Dialog";
import { ActionRow } from "./actions";
import { OnThisDevice } from "./OnThisDevice";
import { ProfileDialog } from "./Profile";

function useActions(personal: boolean) {
  const { actions = [] } = useTable().table.lobby;
  return actions.filter((action) => Boolean(action.personal) === personal && action.word !== "say");
}

export function Menu() {
  const { table, open } = useTable();
  const laptop = useLaptop();
  const runsTable = useActions(false).length > 0;
  const row = (icon: IconName, label: string, dialog: VNode) => (
    <Row icon={icon} label={label} leadsOn onClick={() => open(dialog)} />
  );
  return (
    <Dialog title={table.room.title}>
      {runsTable && row("sliders", "Run the table", <RunTheTable />)}
      {row("cup", "Players and scores", <Scores />)}
      {row("chart", "Score sheet", <ScoreSheetDialog />)}
      {table.round && row("list", "All moves", <AllMoves />)}
      {table.finished && row("cards", "The last result", <LastResult />)}
      {!laptop?.solo && row("qr", "Invite someone", <Invite />)}
      {row("person", "Your profile", <ProfileDialog />)}
      {laptop?.menu ?? <OnThisDevice />}
      <hr />
      {useActions(true).map((action) => (
        <ActionRow action={action} />
      ))}
    </Dialog>
  );
}

function RunTheTable() {
  const actions = useActions(false);
  const aboutPlayers = actions.filter(({ choices }) => choices?.some(({ player }) => player));
  const aboutTable = actions.filter((action) => !aboutPlayers.includes(action));
  return (
    <Dialog title="Run the table">
      {aboutTable.map((action) => (
        <ActionRow action={action} />
      ))}
      {aboutPlayers.length > 0 && <h3>For one player</h3>}
      {aboutPlayers.map((action) => (
        <ActionRow action={action} />
      ))}
    </Dialog>
  );
}

function Scores() {
  return (
    <Dialog title="Players and scores">
      <Players />
    </Dialog>
  );
}

function LastResult() {
  const { table } = useTable();
  return (
    <Dialog title="The last result">
      <h3>
        <Sentence text={table.finished?.scene.result?.headline ?? ""} />
      </h3>
      {table.finished && <Standings table={table} round={table.finished} />}
    </Dialog>
  );
}

function Invite() {
  return (
    <Dialog title="Invite someone">
      <Invitation />
      <Seal />
    </Dialog>
  );
}
