import { useRef, useState } from "preact/hooks";
import { inWords } from "../cards/names";
import type { SessionState } from "../session/session";
import { memberOf } from "../shown/table";
import { ActionButton } from "../dialogs/actions";
import { useTable } from "../widgets/context";
import { useRecent } from "../widgets/hooks";
import { Sentence } from "../widgets/Sentence";

const TOAST_MS = 4000;
const COMPLAINT_MS = 6000;
const LINES_SPOKEN = 8;
/** A phone that has just been unlocked is back before anyone need be told. */
const BRIEF_MS = 800;
/** With the six seconds that it takes to notice a silence, advice comes within ten. */
const HOPEFUL_MS = 2500;

/** A new object each time, so that the same complaint can be shown twice. */
export interface Complaint {
  text: string;
}

/** Why play is held up, for as long as it is. */
export function Banner({ state: { stage, problem } }: { state: SessionState }) {
  const { table } = useTable();
  const { room, waiting } = table;
  const [heeded, setHeeded] = useState<number>();
  const warning = table.log.filter(({ urgent }) => urgent).at(-1);
  const brief = useRecent(stage, BRIEF_MS);
  const hopeful = useRecent(stage, HOPEFUL_MS);
  const me = memberOf(table, table.player);
  const elsewhere = `If it is on another laptop now, or at a new address, scan the code on its screen${me?.watching ? "" : ` and join as ${me?.name}`}.`;
  if (warning && warning.id !== heeded) {
    return (
      <p class="banner" role="alert">
        <span>{warning.text}</span>
        <button class="button" onClick={() => setHeeded(warning.id)}>
          OK
        </button>
      </p>
    );
  }
  if (stage === "saved") {
    return (
      <p class="banner" role="status">
        The host has saved the table for later. You will be back in your seat if it reopens here.{" "}
        {elsewhere}
      </p>
    );
  }
  if (stage !== "seated") {
    if (brief) return null;
    return (
      <p class="banner" role="status">
        {hopeful
          ? "Reconnecting… Your seat is kept."
          : `Reconnecting to the table… ${elsewhere} ${problem?.sentence ?? ""}`}
      </p>
    );
  }
  if (room.paused || room.awaited?.length) {
    return (
      <p class="banner" role="status">
        <span>{waiting}</span>
        <ActionButton word="continue" />
      </p>
    );
  }
  if (!me?.stand_in) return null;
  return (
    <p class="banner" role="status">
      <span>A bot is playing for you.</span>
      <ActionButton word="sit" label="I'm back" />
    </p>
  );
}

/** For a player with extra help: the rules that have come up, one at a time. */
export function Lesson() {
  const { lessons, player, round } = useTable().table;
  const [learnt, setLearnt] = useState<string[]>([]);
  const [lesson, ...more] = lessons.filter((each) => !learnt.includes(`${player} ${each}`));
  if (!lesson || !round || round.scene.result) return null;
  return (
    <p class="banner lesson" role="status">
      <span>
        <Sentence text={lesson} />
      </span>
      <button class="button" onClick={() => setLearnt([...learnt, `${player} ${lesson}`])}>
        {more.length ? "Next" : "Got it"}
      </button>
    </p>
  );
}

/** A refusal, or else the latest chat or notice, for a few seconds. */
export function Toast({ complaint }: { complaint?: Complaint }) {
  const { table } = useTable();
  const atFirst = useRef({ complaint, line: table.log.at(-1)?.id ?? 0 }).current;
  const own = memberOf(table, table.player)?.name;
  const line = table.log
    .filter(({ id, kind, name }) => id > atFirst.line && kind !== "move" && name !== own)
    .at(-1);
  const complaining = useRecent(complaint, COMPLAINT_MS) && complaint !== atFirst.complaint;
  const telling = useRecent(line, TOAST_MS);
  if (complaining) {
    return (
      <p class="toast complaint" role="alert">
        {complaint?.text}
      </p>
    );
  }
  if (!telling || !line) return null;
  return (
    <p key={line.id} class="toast news" aria-hidden="true">
      {line.name && <bdi class="speaker">{line.name}</bdi>} <bdi>{line.text}</bdi>
    </p>
  );
}

/** Reads out each move, line of chat and notice as it comes. */
export function Announcer() {
  const { log } = useTable().table;
  const before = useRef(log.at(-1)?.id ?? 0).current;
  const lines = log.filter(({ id }) => id > before).slice(-LINES_SPOKEN);
  return (
    <div class="spoken" role="log" aria-live="polite">
      {lines.map(({ id, name, text }) => (
        <p key={id}>{name ? `${name} says: ${text}` : inWords(text)}</p>
      ))}
    </div>
  );
}
