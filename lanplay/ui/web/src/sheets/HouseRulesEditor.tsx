import { useId } from "preact/hooks";
import { inWords } from "../cards/names";
import type { RuleOption } from "../session/documents";
import { useTable } from "../widgets/context";
import { Sentence } from "../widgets/Sentence";
import { Sheet } from "../widgets/Sheet";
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
  const { request, confirm, closeSheets } = useTable();
  const { answer: rules, askAgain, latest } = useAnswer("rules", { setup });
  const options = rules?.options ?? [];
  const groups = [...new Set(options.map(({ group }) => group))];

  const edited = async () => (await latest())?.setup ?? setup;

  async function playByThem() {
    if (await request({ t: "set-game", setup: await edited() })) closeSheets();
  }

  async function mayLeave() {
    return (
      JSON.stringify(rules?.setup.options ?? setup.options) === JSON.stringify(setup.options) ||
      confirm(UNUSED)
    );
  }

  const foot = (
    <div class="buttons">
      <button
        class="button"
        onClick={() => askAgain(() => ({ setup: { ...setup, name: "", options: {} } }))}
      >
        Reset
      </button>
      <button class="button main" onClick={() => void playByThem()}>
        Use these rules
      </button>
    </div>
  );
  return (
    <Sheet title="House rules" foot={foot} mayLeave={mayLeave} tall>
      {rules && !options.length && <p>{rules.title} has no rules to change.</p>}
      {groups.map((group) => (
        <div key={group}>
          {group && <h3>{group}</h3>}
          {options
            .filter((option) => option.group === group)
            .map((option) => (
              <OptionRow
                key={option.key}
                option={option}
                choose={(choice) =>
                  askAgain((last) => ({ setup: last?.setup, key: option.key, choice }))
                }
              />
            ))}
        </div>
      ))}
      {rules?.house_rules?.length ? (
        <RuleList heading="What differs from the usual game" lines={rules.house_rules} />
      ) : null}
    </Sheet>
  );
}

function OptionRow({ option, choose }: { option: RuleOption; choose: (choice: number) => void }) {
  const help = useId();
  return (
    <div class="option">
      <span class="grows">
        <Sentence text={option.label} />
      </span>
      <select
        aria-label={inWords(option.label)}
        aria-describedby={help}
        value={option.chosen ?? 0}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {option.choices.map((choice, index) => (
          <option value={index}>{choice}</option>
        ))}
      </select>
      <small id={help}>
        <Sentence text={option.help ?? ""} />
      </small>
    </div>
  );
}
