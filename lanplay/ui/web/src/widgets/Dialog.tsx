import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "./back-button";
import { IconButton } from "./Icon";

export interface DialogStack {
  /** Missing on the only dialog. */
  back?: () => void;
  close: () => void;
  /** What must be seen even with a dialog open. */
  alerts?: ComponentChildren;
}

export const Dialogs = createContext<DialogStack>({ close: () => undefined });

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** It stays in view while the rest scrolls. */
  foot?: ComponentChildren;
  tall?: boolean;
  /** For a dialog that holds something which leaving it would lose. */
  mayLeave?: () => Promise<boolean>;
}

/** A dialog: up from the bottom of a phone, and in the middle of a larger screen. */
export function Dialog({ title, children, foot, tall, mayLeave }: DialogProps) {
  const { back, close, alerts } = useContext(Dialogs);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    catchBack();
    // Closing it, before it is removed, is what gives the focus back.
    return () => element?.close();
  }, []);

  async function leave(go: () => void) {
    if (!mayLeave || (await mayLeave())) go();
  }

  return (
    <dialog
      ref={dialog}
      class={tall ? "dialog tall" : "dialog"}
      aria-label={title}
      onCancel={(event) => {
        event.preventDefault();
        // A browser lets a page hold on to a dialog only so many times.
        if (event.cancelable) void leave(back ?? close);
        else (back ?? close)();
      }}
      onClick={(event) => {
        if (event.target === dialog.current) void leave(close);
      }}
    >
      <div class="dialog-head">
        {back && <IconButton icon="back" label="Back" onClick={() => void leave(back)} />}
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => void leave(close)} />
      </div>
      {alerts}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {foot && <div class="dialog-foot">{foot}</div>}
    </dialog>
  );
}
