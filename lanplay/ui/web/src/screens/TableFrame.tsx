import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useTurnCue } from "../round/turn-cue";
import { explain } from "../session/explain";
import { Picker } from "../session/picker";
import type { Session } from "../session/session";
import type { ReadyTable } from "../session/table";
import { Store } from "../session/store";
import { Confirm, type Question } from "../sheets/Confirm";
import { AtTable, type ChatBox, type TableContext } from "../widgets/context";
import { Sheets } from "../widgets/Sheet";
import { Unsure, type Caution } from "../wire/errors";
import type { GuestMessage } from "../wire/messages";
import { Announcer, Banner, Toast, type Complaint } from "./Alerts";
import { ClaimBanner } from "./Reclaim";
import { TableScreen } from "./TableScreen";
import { TopBar } from "./TopBar";

/** What surrounds every screen at a table: the bar, the alerts and the sheets. */
export function TableFrame({ session, table }: { session: Session; table: ReadyTable }) {
  const [sheets, setSheets] = useState<VNode[]>([]);
  const [complaint, setComplaint] = useState<Complaint>();
  const [question, setQuestion] = useState<Question>();
  const picker = useMemo(() => new Picker(session), [session]);
  const [chatBox] = useState(
    () => new Store<ChatBox>({ draft: "", read: table.log.at(-1)?.id ?? 0 }),
  );
  const complain = (error: unknown) => setComplaint({ text: explain(error).sentence });

  function confirm(caution: Caution): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        setQuestion(undefined);
        resolve(yes);
      };
      setQuestion((earlier) => earlier ?? { caution, answer });
    });
  }

  async function request(message: GuestMessage): Promise<boolean> {
    try {
      await session.request(message);
      return true;
    } catch (error) {
      if (error instanceof Unsure) {
        return (await confirm(error.caution)) && request({ ...message, sure: true });
      }
      complain(error);
      return false;
    }
  }

  const { stage, problem } = session.value;
  const context: TableContext = {
    table,
    online: stage === "seated" || (stage === "reconnecting" && !problem),
    request,
    ask: async (kind, about) =>
      (await request({ t: kind, ...about })) ? session.value.table?.answers[kind] : undefined,
    confirm,
    pick: (picksFrom) => picker.pick(picksFrom).catch(complain),
    open: (sheet) => setSheets((open) => [...open, sheet]),
    closeSheets: () => setSheets([]),
    chatBox,
  };
  const myTurn = useTurnCue(table);

  // While a sheet is open, nothing outside it can be heard or seen in front.
  const alerts = (
    <>
      <Toast complaint={complaint} />
      <Announcer />
    </>
  );
  const stack = {
    back: sheets.length > 1 ? () => setSheets(sheets.slice(0, -1)) : undefined,
    close: context.closeSheets,
    alerts: (
      <>
        {myTurn && (
          <button class="turn-strip" onClick={context.closeSheets}>
            Your turn: back to the table
          </button>
        )}
        <ClaimBanner />
        {alerts}
      </>
    ),
  };

  return (
    <AtTable value={context}>
      <div class={myTurn ? "frame my-turn" : "frame"}>
        <TopBar />
        <Banner state={session.value} />
        {!sheets.length && <ClaimBanner />}
        <TableScreen />
        {!sheets.length && alerts}
      </div>
      <Sheets key={sheets.length} value={stack}>
        {sheets.at(-1)}
      </Sheets>
      {question && <Confirm {...question} />}
    </AtTable>
  );
}
