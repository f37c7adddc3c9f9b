import { useState } from "preact/hooks";
import { LONGEST_NAME } from "../session/profile";
import { memberOf } from "../shown/table";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";

export function Rename({ title }: { title: string }) {
  const { table, request, closeDialogs } = useTable();
  const [name, setName] = useState(memberOf(table, table.player)?.name ?? "");
  return (
    <Dialog title={title}>
      <form
        class="rename"
        onSubmit={(event) => {
          event.preventDefault();
          void request({ t: "rename", name }).then((granted) => granted && closeDialogs());
        }}
      >
        <label class="field">
          Your name at this table
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            maxLength={LONGEST_NAME}
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="done"
            dir="auto"
          />
        </label>
        <button class="button main">Change it</button>
      </form>
    </Dialog>
  );
}
