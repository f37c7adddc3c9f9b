import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

export interface SheetStack {
  /** Missing on the only sheet. */
  back?: () => void;
  close: () => void;
  /** What must be seen even with a sheet open. */
  alerts?: ComponentChildren;
}

export const Sheets = createContext<SheetStack>({ close: () => undefined });

interface SheetProps {
  title: string;
  children: ComponentChildren;
  /** It stays in view while the rest scrolls. */
  foot?: ComponentChildren;
  tall?: boolean;
}

/** A dialog: up from the bottom of a phone, and in the middle of a larger screen. */
export function Sheet({ title, children, foot, tall }: SheetProps) {
  const { back, close, alerts } = useContext(Sheets);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, before it is removed, is what gives the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class={tall ? "sheet tall" : "sheet"}
      aria-label={title}
      onCancel={back ?? close}
      onClick={(event) => {
        if (event.target === dialog.current) close();
      }}
    >
      <div class="sheet-head">
        {back && <IconButton icon="back" label="Back" onClick={back} />}
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {alerts}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {foot && <div class="sheet-foot">{foot}</div>}
    </dialog>
  );
}
