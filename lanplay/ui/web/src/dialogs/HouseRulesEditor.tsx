import { useId } from "preact/hooks";
import { inWords } from "../cards/names";
import type { Dial } from "../shown/documents";
import { useTable } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";
import { Row } from "../widgets/Row";
import { Sentence } from "../widgets/Sentence";
import type { Setup } from "../wire/messages";
import { useAnswer } from "./answers";
import { RuleList } from "./Rules";

const UNUSED = {
  question: "Leave these rules?",
  text: "Your changes have not been used, and will be lost.",
  yes: "Yes, lose them",
};

/** The host works out each change. Nothing happens at the table until the rules are chosen. */
export function HouseRulesEditor({ setup }: { setup: Setup }) {
  const { request, confirm, closeDialogs } = useTable();
  const { answer: rules, askAgain, latest } = useAnswer("rules", { setup });
  const dials = rules?.dials ?? [];
  const groups = [...new Set(dials.map(({ group }) => group))];
  const changes = rules?.sections["House rules"];
  const focusOn = (focus?: Dial["opens"]) => askAgain((last) => ({ setup: last?.setup, focus }));

  async function playByThem() {
    if (await request({ t: "set-game", setup: (await latest())?.setup ?? setup })) closeDialogs();
  }

  async function mayLeave() {
    const options = rules?.setup.options ?? setup.options;
    if (JSON.stringify(options) === JSON.stringify(setup.options)) return true;
    return (await confirm(UNUSED)) === "yes";
  }

  function draw(dial: Dial) {
    const { key, label, choices, opens } = dial;
    if (opens) {
      const open = () => focusOn(opens);
      return <Row key={key} label={label} detail={choices[0]} leadsOn onClick={open} />;
    }
    const turn = (choice: number) =>
      askAgain((last) => ({ setup: last?.setup, focus: last?.focus, key, choice }));
    return <DialRow key={key} dial={dial} turn={turn} />;
  }

  const reset = () => askAgain(() => ({ setup: { ...setup, name: "", options: {} } }));
  const foot = rules?.focus ? (
    <button class="button main" onClick={() => focusOn()}>
      Done
    </button>
  ) : (
    <div class="buttons">
      <button class="button" onClick={reset}>
        Reset
      </button>
      <button class="button main" onClick={() => void playByThem()}>
        Use these rules
      </button>
    </div>
  );
  return (
    <Dialog title="House rules" foot={foot} mayLeave={mayLeave} tall>
      {rules && !dials.length && <p>{rules.title} has no rules to change.</p>}
      {groups.map((group) => (
        <div key={group}>
          <h3>{group}</h3>
          {dials.filter((dial) => dial.group === group).map(draw)}
        </div>
      ))}
      {rules?.effect && <p role="status">{rules.effect}</p>}
      {changes && <RuleList heading="What differs from the usual game" lines={changes} />}
    </Dialog>
  );
}

function DialRow({ dial, turn }: { dial: Dial; turn: (choice: number) => void }) {
  const help = useId();
  return (
    <div class="option">
      <span class="grows">
        <Sentence text={dial.label} />
      </span>
      <select
        aria-label={inWords(dial.label)}
        aria-describedby={help}
        value={dial.chosen ?? 0}
        onChange={(event) => turn(event.currentTarget.selectedIndex)}
      >
        {dial.choices.map((choice, index) => (
          <option value={index}>{choice}</option>
        ))}
      </select>
      <small id={help}>
        <Sentence text={dial.help ?? ""} />
      </small>
    </div>
  );
}
