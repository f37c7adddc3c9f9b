import { MatchStrip } from "../scores/Standing";
import { Chat } from "../dialogs/Chat";
import { Menu } from "../dialogs/Menu";
import { RulesDialog } from "../dialogs/Rules";
import { useTable, useLaptop } from "../widgets/context";
import { useShortcuts, useStore } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";

export function TopBar() {
  const { table, open, chatBox } = useTable();
  const { read } = useStore(chatBox);
  const solo = useLaptop()?.solo;
  const unread = table.log.filter(({ number = 0 }) => number > read).length;
  const menu = () => open(<Menu />);
  const rules = () => open(<RulesDialog />);
  const chat = () => open(<Chat />);
  useShortcuts({ m: menu, "?": rules, t: solo ? undefined : chat });
  return (
    <header class={table.sheets?.latest.match ? "top-bar in-a-match" : "top-bar"}>
      <IconButton icon="menu" label="Menu" onClick={menu} />
      <h1 dir="auto">{table.round ? table.lobby.game : table.room.title}</h1>
      <MatchStrip />
      <IconButton icon="rules" label="Rules" onClick={rules} />
      {!solo && <IconButton icon="chat" label="Chat" badge={unread} onClick={chat} />}
    </header>
  );
}
