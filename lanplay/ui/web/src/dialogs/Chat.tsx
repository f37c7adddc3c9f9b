import { randomBytes } from "@noble/hashes/utils.js";
import { useLayoutEffect } from "preact/hooks";
import { useTable } from "../widgets/context";
import { useStore } from "../widgets/hooks";
import { Icon } from "../widgets/Icon";
import { Log } from "../widgets/Log";
import { Dialog } from "../widgets/Dialog";

const LONGEST_LINE = 200;
const QUICK_LINES = ["Well played!", "Oh no!", "Ha ha!", "Your go!"];

export function Chat() {
  const { table, request, chatBox } = useTable();
  const { draft, token } = useStore(chatBox);
  const lines = table.log.filter(({ kind }) => kind !== "move");
  useLayoutEffect(() => chatBox.change({ read: table.chatHeard }), [table.chatHeard]);

  async function sendDraft() {
    if (!draft.trim()) return;
    const said = await request({ t: "say", text: draft, token });
    if (said && chatBox.value.token === token) chatBox.change({ draft: "" });
  }

  const foot = (
    <>
      <div class="quick-lines">
        {QUICK_LINES.map((text) => (
          <button onClick={() => void request({ t: "say", text, token: randomBytes(16) })}>
            {text}
          </button>
        ))}
      </div>
      <form
        class="say"
        onSubmit={(event) => {
          event.preventDefault();
          void sendDraft();
        }}
      >
        <input
          aria-label="Message"
          placeholder="Say something"
          value={draft}
          onInput={(event) =>
            chatBox.change({ draft: event.currentTarget.value, token: randomBytes(16) })
          }
          maxLength={LONGEST_LINE}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
        />
        <button class="button main" aria-label="Send">
          <Icon name="send" />
        </button>
      </form>
    </>
  );
  return (
    <Dialog title="Chat" foot={foot} tall>
      <Log lines={lines} label="What has been said" />
    </Dialog>
  );
}
