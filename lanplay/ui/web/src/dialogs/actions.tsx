/** The things that the host says this player may do now. The page knows few of them by name. */

import { OtherTarget } from "../scores/OtherTarget";
import type { Action } from "../shown/documents";
import { useTable, type TableContext } from "../widgets/context";
import { Row } from "../widgets/Row";
import { Dialog } from "../widgets/Dialog";
import type { GuestMessage } from "../wire/messages";
import { FamilyRecord } from "./FamilyRecord";
import { GameChooser } from "./GameChooser";
import { Rename } from "./Rename";
import { SeatOrder } from "./SeatOrder";

export function useAction(word: string): Action | undefined {
  return useTable().table.lobby.actions?.find((action) => action.word === word);
}

interface ActionButtonProps {
  word: string;
  /** In place of the host's. */
  label?: string;
  main?: boolean;
}

/** Nothing, unless the action is on offer. */
export function ActionButton({ word, label, main }: ActionButtonProps) {
  const context = useTable();
  const action = useAction(word);
  if (!action) return null;
  return (
    <button class={main ? "button main" : "button"} onClick={() => begin(context, action)}>
      {label ?? action.label}
    </button>
  );
}

export function ActionRow({ action }: { action: Action }) {
  const context = useTable();
  return (
    <Row
      label={action.label}
      detail={action.choices?.find(({ chosen }) => chosen)?.label}
      leadsOn={!action.request}
      onClick={() => begin(context, action)}
    />
  );
}

function begin(context: TableContext, { word, label, request }: Action): void {
  if (word === "game") context.open(<GameChooser />);
  else if (word === "rename") context.open(<Rename title={label} />);
  else if (word === "record") context.open(<FamilyRecord title={label} />);
  else if (request) choose(context, request);
  else context.open(<Choices word={word} title={label} />);
}

function choose(context: TableContext, request: GuestMessage): void {
  context.closeDialogs();
  void context.request(request);
}

function Choices({ word, title }: { word: string; title: string }) {
  const context = useTable();
  const action = useAction(word);
  const choices = action?.choices;
  if (word === "seat") return <SeatOrder title={title} action={action} />;
  return (
    <Dialog title={title}>
      {choices?.map((choice) => (
        <Row
          label={choice.label}
          chosen={choice.chosen}
          onClick={() => choose(context, choice.request)}
        />
      )) ?? <p>That can no longer be done.</p>}
      {word === "match" && choices && <OtherTarget choices={choices} />}
    </Dialog>
  );
}
