import { Dialog, Dialogs } from "../widgets/Dialog";
import type { Caution } from "../wire/errors";

export interface Question {
  caution: Caution;
  answer: (yes: boolean) => void;
}

/** It lies over any other dialog, which a No leaves as it was. */
export function Confirm({ caution, answer }: Question) {
  const buttons = (
    <div class="buttons">
      <button class="button" onClick={() => answer(false)}>
        No
      </button>
      <button class="button danger" onClick={() => answer(true)}>
        {caution.yes}
      </button>
    </div>
  );
  return (
    <Dialogs value={{ close: () => answer(false) }}>
      <Dialog title={caution.question} foot={buttons}>
        <p dir="auto">{caution.text}</p>
      </Dialog>
    </Dialogs>
  );
}
