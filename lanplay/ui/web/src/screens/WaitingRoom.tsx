import { ScoreButtons } from "../scores/Standing";
import { ActionButton } from "../dialogs/actions";
import { RulesDialog } from "../dialogs/Rules";
import { useTable, useLaptop } from "../widgets/context";
import { Invitation } from "../widgets/Invitation";
import { Players } from "../widgets/Players";
import { Sentence } from "../widgets/Sentence";
import { NextRound } from "./NextRound";

const HOUSE_RULES_SHOWN = 3;

export function WaitingRoom() {
  const { room } = useTable().table;
  const laptop = useLaptop();
  return (
    <main class="between-rounds">
      <div class="scrolls" tabIndex={0}>
        <div class="waiting-room">
          <Game />
          <section
            class={`panel who ${room.members.length > 8 ? "many" : ""}`}
            aria-label="Who is here"
          >
            <Players />
            <ActionButton word="bot" />
            <ActionButton word="sit" />
          </section>
          {!laptop?.solo && (
            <section class="panel invite" aria-label="Invite someone">
              <Invitation />
              {laptop?.invitation}
            </section>
          )}
        </div>
      </div>
      <NextRound />
    </main>
  );
}

function Game() {
  const { table, open } = useTable();
  const { game, blurb, players, house_rules = [] } = table.lobby;
  const sheet = table.sheets?.latest;
  const more = house_rules.length - HOUSE_RULES_SHOWN;
  return (
    <section class="game" aria-label="The game">
      <p class="eyebrow">{players}</p>
      <h2 dir="auto">{game}</h2>
      <p>{blurb}</p>
      {house_rules.length > 0 && (
        <ul class="house-rules" aria-label="House rules">
          {house_rules.slice(0, HOUSE_RULES_SHOWN).map((rule) => (
            <li>
              <Sentence text={rule} />
            </li>
          ))}
          {more > 0 && <li>And {more} more.</li>}
        </ul>
      )}
      {sheet?.match && (
        <p dir="auto">
          {sheet.title}. {sheet.headline}
        </p>
      )}
      <ScoreButtons>
        <button class="button" onClick={() => open(<RulesDialog />)}>
          How to play
        </button>
        <ActionButton word="game" />
      </ScoreButtons>
    </section>
  );
}
