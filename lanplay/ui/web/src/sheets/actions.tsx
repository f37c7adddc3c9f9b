/** The things that the host says this player may do now. The page knows few of them by name. */

import type { Action, Choice } from "../session/documents";
import type { GuestMessage } from "../wire/messages";
import { useTable, type TableContext } from "../widgets/context";
import { Row } from "../widgets/Row";
import { Sheet } from "../widgets/Sheet";
import { GameChooser } from "./GameChooser";

export function useAction(word: string): Action | undefined {
  return useTable().table.lobby.actions?.find((action) => action.word === word);
}

/** Nothing, unless the action is on offer. */
export function ActionButton({ word, main }: { word: string; main?: boolean }) {
  const context = useTable();
  const action = useAction(word);
  if (!action) return null;
  return (
    <button class={main ? "button main" : "button"} onClick={() => begin(context, action)}>
      {action.label}
    </button>
  );
}

export function ActionRow({ action }: { action: Action }) {
  const context = useTable();
  const leadsOn = !action.request;
  return <Row label={action.label} leadsOn={leadsOn} onClick={() => begin(context, action)} />;
}

function begin(context: TableContext, action: Action): void {
  if (action.word === "game") context.open(<GameChooser />);
  else if (action.request) confirmAndSend(context, action, { ...action, request: action.request });
  else context.open(<Choices word={action.word} title={action.label} />);
}

function confirmAndSend(context: TableContext, { confirm }: Action, choice: Choice): void {
  if (confirm) context.open(<Confirm question={confirm} choice={choice} />);
  else send(context, choice.request);
}

function send({ request, closeSheets }: TableContext, message: GuestMessage): void {
  closeSheets();
  void request(message);
}

function Choices({ word, title }: { word: string; title: string }) {
  const context = useTable();
  const action = useAction(word);
  return (
    <Sheet title={title}>
      {action?.choices?.map((choice) => (
        <Row label={choice.label} onClick={() => confirmAndSend(context, action, choice)} />
      )) ?? <p>That can no longer be done.</p>}
    </Sheet>
  );
}

function Confirm({ question, choice }: { question: string; choice: Choice }) {
  const context = useTable();
  const buttons = (
    <div class="buttons">
      <button class="button" onClick={context.closeSheets}>
        No
      </button>
      <button class="button danger" onClick={() => send(context, choice.request)}>
        Yes
      </button>
    </div>
  );
  return (
    <Sheet title={choice.label} foot={buttons}>
      <p>{question}</p>
    </Sheet>
  );
}
