import { Card } from "../../cards/Card";
import { counted, inWords } from "../../cards/names";
import { among, DONE, toggled } from "../../shown/picks";
import type { Pick, Scene } from "../../shown/scene";
import { memberOf } from "../../shown/table";
import { pictureOf } from "../../widgets/Avatar";
import { useTable } from "../../widgets/context";
import { Icon } from "../../widgets/Icon";
import { Sentence } from "../../widgets/Sentence";
import type { Turn } from "../turn";

const BACKS_SHOWN = 7;

interface SeatProps extends Turn {
  seat: number;
  /** From -1 to 1, along its edge of the felt. */
  outwards: number;
}

export function Seat({ round, myTurn, seat, outwards }: SeatProps) {
  const { table, pick } = useTable();
  const { scene } = round;
  const { name = "", cards = 0, note, aimed_at, side, awaited } = scene.seats[seat] ?? {};
  const member = memberOf(table, round.players[seat]);
  const remark = member?.stand_in ? "bot plays" : member?.away ? "away" : note;
  const did = table.log.filter((line) => line.seat === seat).at(-1)?.brief ?? "";
  const moving = seat === scene.turn || awaited;
  const partner = side !== undefined && side === scene.seats[scene.seat ?? -1]?.side;
  const backs = Math.min(cards, BACKS_SHOWN);

  const own: Pick = ["player", seat];
  // Once one player is picked the others are no longer next, but a change of mind is allowed.
  const changeable = cards > 0 && scene.picks.some(([kind]) => kind === "player");
  const pickable = myTurn && (among(scene.next_picks, own) || changeable);

  /** With a card already chosen, to tap someone is to ask them. */
  function tapped(now: Scene): Pick[] {
    const rest = now.picks.filter(([kind]) => kind !== "player");
    return rest.length ? [...rest, own, DONE] : toggled(now, own);
  }

  const about = [
    partner && "your partner",
    member?.bot && "a bot",
    member?.extra_help && "with extra help",
  ];
  const label = [name, ...about, counted(cards), remark, inWords(did), moving && "playing now"]
    .filter(Boolean)
    .join(", ");
  const shared = {
    class: `seat ${moving ? "moving" : ""} ${aimed_at ? "aimed-at" : ""} ${cards ? "" : "empty"}`,
    style: { "--outwards": outwards },
    "data-place": seat,
  };
  const content = (
    <>
      <span class="backs">
        {Array.from({ length: backs }, (_, index) => (
          <span style={{ "--place": index - (backs - 1) / 2 }}>
            <Card />
          </span>
        ))}
      </span>
      <span class="count" aria-hidden="true">
        {cards}
      </span>
      <span class="name" aria-hidden="true">
        {member && (member.bot ? <Icon name="bot" /> : <i>{pictureOf(member)}</i>)}
        {inParts(name, scene.seats).map((part) => (
          <bdi>{part}</bdi>
        ))}
        {member?.extra_help && <Icon name="hint" />}
      </span>
      {partner && (
        <b class="note" aria-hidden="true">
          partner
        </b>
      )}
      {remark && !`${did} `.startsWith(`${remark} `) && (
        <span class="note" aria-hidden="true">
          {remark}
        </span>
      )}
      {did && (
        <span class="did" aria-hidden="true">
          <Sentence text={did} />
        </span>
      )}
    </>
  );
  return pickable ? (
    <button {...shared} aria-pressed={among(scene.picks, own)} onClick={() => void pick(tapped)}>
      <span class="spoken">{label}</span>
      {content}
    </button>
  ) : (
    <div {...shared} role="img" aria-label={label}>
      {content}
    </div>
  );
}

/** A name that begins as another does is in two parts, so that it is the first that is cut short. */
function inParts(name: string, company: { name?: string }[]): string[] {
  const ending = name.lastIndexOf(" ");
  const beginning = name.slice(0, ending);
  const alike = company.some((other) => other.name !== name && other.name?.startsWith(beginning));
  return ending > 0 && alike ? [beginning, name.slice(ending + 1)] : [name];
}
