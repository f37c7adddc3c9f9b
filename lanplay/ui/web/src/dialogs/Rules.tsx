import { Sentence } from "../widgets/Sentence";
import { Dialog } from "../widgets/Dialog";
import type { Setup } from "../wire/messages";
import { useAnswer } from "./answers";

/** Without `setup`, the rules of the table's game. */
export function RulesDialog({ setup }: { setup?: Setup }) {
  const { answer: rules } = useAnswer("rules", { setup });
  return (
    <Dialog title={rules?.title ?? "Rules"} tall>
      {Object.entries(rules?.sections ?? {}).map(([heading, lines = []]) => (
        <RuleList heading={heading} lines={lines} />
      ))}
    </Dialog>
  );
}

export function RuleList({ heading, lines }: { heading: string; lines: string[] }) {
  return (
    <div class="rules">
      {heading && <h3>{heading}</h3>}
      <ul>
        {lines.map((line) => (
          <li>
            <Sentence text={line} />
          </li>
        ))}
      </ul>
    </div>
  );
}
