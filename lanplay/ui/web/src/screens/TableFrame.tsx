import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useTurnCue } from "../round/turn-cue";
import { explain } from "../session/explain";
import { Picker } from "../session/picker";
import type { Session } from "../session/session";
import type { ReadyTable } from "../session/table";
import { Store } from "../session/store";
import { Confirm, type Question } from "../dialogs/Confirm";
import { AtTable, type ChatBox, type TableContext } from "../widgets/context";
import { Dialogs } from "../widgets/Dialog";
import { Unsure, type Caution } from "../wire/errors";
import type { GuestMessage } from "../wire/messages";
import { Announcer, Banner, Toast, type Complaint } from "./Alerts";
import { ClaimBanner } from "./Reclaim";
import { TableScreen } from "./TableScreen";
import { TopBar } from "./TopBar";

/** What surrounds every screen at a table: the bar, the alerts and the dialogs. */
export function TableFrame({ session, table }: { session: Session; table: ReadyTable }) {
  const [dialogs, setDialogs] = useState<VNode[]>([]);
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
    pick: (picksFrom, release) => picker.pick(picksFrom, release).catch(complain),
    open: (dialog) => setDialogs((open) => [...open, dialog]),
    closeDialogs: () => setDialogs([]),
    chatBox,
  };
  const myTurn = useTurnCue(table);

  // While a dialog is open, nothing outside it can be heard or seen in front.
  const alerts = (
    <>
      <Toast complaint={complaint} />
      <Announcer />
    </>
  );
  const stack = {
    back: dialogs.length > 1 ? () => setDialogs(dialogs.slice(0, -1)) : undefined,
    close: context.closeDialogs,
    alerts: (
      <>
        {myTurn && (
          <button class="turn-strip" onClick={context.closeDialogs}>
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
        {!dialogs.length && <ClaimBanner />}
        <TableScreen />
        {!dialogs.length && alerts}
      </div>
      <Dialogs key={dialogs.length} value={stack}>
        {dialogs.at(-1)}
      </Dialogs>
      {question && <Confirm {...question} />}
    </AtTable>
  );
}
