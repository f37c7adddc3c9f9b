import { Card } from "../cards/Card";
import { counted } from "../cards/names";
import { spread, type Space } from "../cards/spread";
import { among, toggled } from "../session/picks";
import type { PartOf, Pick } from "../session/scene";
import { useTable } from "../widgets/context";
import { SpreadCards, styleFor } from "./SpreadCards";
import type { Turn } from "./turn";

const MARGIN = 8;

/** Another player's cards, face down: to be picked from on the player's turn. */
export function Fan({ fan, space, round, myTurn }: Turn & { fan: PartOf<"fan">; space: Space }) {
  const { pick } = useTable();
  const { scene } = round;
  const owner = fan.owner === scene.seat ? "Your" : `${scene.seats[fan.owner]?.name ?? ""}'s`;
  const places = Array.from({ length: fan.count }, (_, place) => place);
  if (!myTurn) {
    return (
      <div class="closed-fan" role="img" aria-label={`${owner} ${counted(fan.count)}, face down`}>
        {places.map((place) => (
          <span style={{ "--place": (place - (fan.count - 1) / 2) / Math.max(1, fan.count / 7) }}>
            <Card />
          </span>
        ))}
        <bdi>{owner} cards</bdi>
      </div>
    );
  }
  const widestCard = Math.max(60, space.widestCard);
  const layout = spread(fan.count, { ...space, widestCard, width: space.width - MARGIN });
  return (
    <div class="open-fan" role="group" aria-label={`${owner} cards`}>
      <SpreadCards layout={layout}>
        {places.map((place) => {
          const own: Pick = ["hidden", place];
          return (
            <button
              class="spread-card"
              style={styleFor(layout.spots[place])}
              aria-label={`Hidden card ${place + 1}`}
              aria-pressed={among(scene.picks, own)}
              onClick={() => void pick((now) => toggled(now, own))}
            >
              <Card />
            </button>
          );
        })}
      </SpreadCards>
    </div>
  );
}
