import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTurnCue, useWakeLock } from "../round/turn-cue";
import { covered } from "../shown/covered";
import { explain } from "../session/explain";
import type { Session } from "../session/session";
import type { ReadyTable } from "../shown/table";
import { Store } from "../session/store";
import { Confirm, type Question } from "../dialogs/Confirm";
import {
  AtTable,
  useDevice,
  useLaptop,
  type ChatBox,
  type Reply,
  type TableContext,
} from "../widgets/context";
import { Dialogs } from "../widgets/Dialog";
import { Unsure, type Caution } from "../wire/errors";
import type { GuestMessage } from "../wire/messages";
import { Announcer, Banner, Lesson, Toast, type Complaint } from "./Alerts";
import { ClaimBanner } from "./Reclaim";
import { TableScreen } from "./TableScreen";
import { TopBar } from "./TopBar";

/** What surrounds every screen at a table: the bar, the alerts and the dialogs. */
export function TableFrame({ session, table }: { session: Session; table: ReadyTable }) {
  const [dialogs, setDialogs] = useState<VNode[]>([]);
  const [complaint, setComplaint] = useState<Complaint>();
  const [question, setQuestion] = useState<Question>();
  const device = useDevice();
  const laptop = useLaptop();
  const [chatBox] = useState(() => new Store<ChatBox>({ draft: "", read: table.chatHeard }));
  const { myTurn, overdue } = useTurnCue(table);
  useWakeLock();
  // What was open was for whoever had the device before.
  const [opener, setOpener] = useState(session);
  useLayoutEffect(() => {
    setOpener(session);
    setDialogs([]);
    setComplaint(undefined);
    question?.answer("no");
  }, [session]);
  const complain = (error: unknown) => setComplaint({ text: explain(error).sentence });

  function confirm(caution: Caution): Promise<Reply> {
    return new Promise((resolve) => {
      const answer = (reply: Reply) => {
        setQuestion(undefined);
        resolve(reply);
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
        const reply = await confirm(error.caution);
        const other = reply === "instead" && error.caution.instead?.[1];
        return reply !== "no" && request(other || { ...message, sure: true });
      }
      complain(error);
      return false;
    }
  }

  const { stage, problem } = session.value;
  const context: TableContext = {
    table: device.value.covered ? covered(table) : table,
    myTurn,
    overdue,
    online: stage === "seated" || (stage === "reconnecting" && !problem),
    request,
    ask: async (kind, about) =>
      (await request({ t: kind, ...about })) ? session.value.table?.answers[kind] : undefined,
    confirm,
    pick: (picksFrom, release) => session.picker.pick(picksFrom, release).catch(complain),
    open: (dialog) => setDialogs((open) => [...open, dialog]),
    closeDialogs: () => setDialogs([]),
    chatBox,
  };

  // While a dialog is open, nothing outside it can be heard or seen in front.
  const alerts = (
    <>
      <Toast key={table.player} complaint={complaint} />
      <Announcer key={-table.player} />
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
        {laptop?.banner}
        {!dialogs.length && <ClaimBanner />}
        <Lesson />
        <TableScreen />
        {!dialogs.length && alerts}
      </div>
      <Dialogs key={dialogs.length} value={stack}>
        {opener === session && dialogs.at(-1)}
      </Dialogs>
      {question && <Confirm {...question} />}
    </AtTable>
  );
}
