import { useLayoutEffect, useRef } from "preact/hooks";
import { SmallCards } from "../cards/Card";
import { counted } from "../cards/names";
import { ScoreButtons } from "../scores/Standing";
import type { Round } from "../shown/documents";
import type { ScoreSheet } from "../shown/score-sheet";
import { memberOf, type Table } from "../shown/table";
import { ActionButton } from "../dialogs/actions";
import { Avatar } from "../widgets/Avatar";
import { useTable, useLaptop } from "../widgets/context";
import { useWide } from "../widgets/hooks";
import { Icon } from "../widgets/Icon";
import { Invitation } from "../widgets/Invitation";
import { Score } from "../widgets/Players";
import { Sentence } from "../widgets/Sentence";
import { Confetti } from "./Confetti";
import { NextRound } from "./NextRound";

interface ResultProps {
  round: Round;
  /** The next round has been dealt. */
  overtaken: boolean;
  dismiss: () => void;
}

export function Result({ round, overtaken, dismiss }: ResultProps) {
  const { table } = useTable();
  const laptop = useLaptop();
  const { result, seat } = round.scene;
  const won = result?.order.some((finisher) => finisher.won && finisher.seat === seat);
  // A rematch must not wipe out the champion whom this player is still reading about.
  const sheet = overtaken ? table.sheets?.after : table.sheets?.latest;
  const crowned = Boolean(sheet?.match?.champion);
  const television = useWide() && memberOf(table, table.player)?.watching;
  const headline = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => headline.current?.focus({ preventScroll: true }), []);

  return (
    <main class="between-rounds">
      {(crowned || won) && <Confetti />}
      <div class="scrolls" tabIndex={0}>
        <section class={round.players.length > 8 ? "result many" : "result"} aria-label="Result">
          <span class="trophy">
            <Icon name="cup" />
          </span>
          <h2 ref={headline} tabIndex={-1}>
            <Sentence text={(crowned ? sheet?.headline : result?.headline) ?? ""} />
          </h2>
          {result?.reason && (
            <p class="reason">
              <Sentence text={result.reason} />
            </p>
          )}
          <div class="panel">
            <Standings table={table} round={round} sheet={sheet} />
          </div>
          {sheet?.match && !crowned && (
            <p class="standing" dir="auto">
              {sheet.headline}
            </p>
          )}
          {laptop?.verdictOn(round.number)}
          <ScoreButtons>{crowned && <ActionButton word="game" />}</ScoreButtons>
        </section>
        {television && (
          <section class="panel invite" aria-label="Invite someone">
            <Invitation />
          </section>
        )}
      </div>
      {overtaken ? (
        <div class="dock">
          <button class="button main" onClick={dismiss}>
            On to the next round
          </button>
        </div>
      ) : (
        // Whoever presses a button here has finished reading.
        <div onClickCapture={dismiss}>
          <NextRound again />
        </div>
      )}
    </main>
  );
}

interface StandingsProps {
  table: Table;
  round: Round;
  sheet?: ScoreSheet;
}

/** How each player finished a round, and their score at this table. */
export function Standings({ table, round, sheet = table.sheets?.after }: StandingsProps) {
  const { scene, players, places } = round;
  return (
    <ol class="players standings" aria-label="Finishing order">
      {scene.result?.order.map(({ seat, won, words, cards, points, worth }, index) => {
        const member = memberOf(table, players[seat]);
        const name = scene.seats[seat]?.name ?? "";
        return (
          <li class={won ? "winner" : undefined}>
            <b class="place">{places?.[index]}</b>
            <Avatar member={member ?? { id: players[seat] ?? 0, name }} />
            <span class="grows">
              <bdi>{name}</bdi>
              <small>
                {won && <span class="spoken">winner, </span>}
                {[
                  words,
                  points !== undefined && !worth && counted(points, "point"),
                  worth && `gives ${worth}`,
                ]
                  .filter(Boolean)
                  .join(", ")}{" "}
                {cards?.length ? <SmallCards cards={cards} /> : null}
              </small>
            </span>
            {member && <Score member={member} sheet={sheet} />}
          </li>
        );
      })}
    </ol>
  );
}
