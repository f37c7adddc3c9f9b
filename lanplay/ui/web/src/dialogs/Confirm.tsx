import type { Reply } from "../widgets/context";
import { Dialog, Dialogs } from "../widgets/Dialog";
import type { Caution } from "../wire/errors";

export interface Question {
  caution: Caution;
  answer: (reply: Reply) => void;
}

/** It lies over any other dialog, which a No leaves as it was. */
export function Confirm({ caution, answer }: Question) {
  const buttons = (
    <div class="buttons wraps">
      {caution.instead && (
        <button class="button main" onClick={() => answer("instead")}>
          {caution.instead[0]}
        </button>
      )}
      <button class="button" onClick={() => answer("no")}>
        No
      </button>
      <button class="button danger" onClick={() => answer("yes")}>
        {caution.yes}
      </button>
    </div>
  );
  return (
    <Dialogs value={{ close: () => answer("no") }}>
      <Dialog title={caution.question} foot={buttons}>
        <p dir="auto">{caution.text}</p>
      </Dialog>
    </Dialogs>
  );
}
