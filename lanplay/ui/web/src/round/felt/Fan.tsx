import { Card } from "../../cards/Card";
import { spread, type Space } from "../../cards/spread";
import { among, toggled } from "../../shown/picks";
import type { PartOf, Pick } from "../../shown/scene";
import { useTable } from "../../widgets/context";
import { SpreadCards, styleFor } from "../SpreadCards";
import type { Turn } from "../turn";

const MARGINS = 12;

/** Another player's cards, face down: to be picked from on the player's turn. */
export function Fan({ fan, space, round, myTurn }: Turn & { fan: PartOf<"fan">; space: Space }) {
  const { pick } = useTable();
  const { scene } = round;
  const { label = "" } = fan;
  const places = Array.from({ length: fan.count }, (_, place) => place);
  if (!myTurn) {
    return (
      <div class="closed-fan" role="img" aria-label={`${label}: ${fan.count}, face down`}>
        {places.map((place) => (
          <span style={{ "--place": (place - (fan.count - 1) / 2) / Math.max(1, fan.count / 7) }}>
            <Card />
          </span>
        ))}
        <bdi>{label}</bdi>
      </div>
    );
  }
  const width = Math.min(space.width, 0.85 * space.width + 64);
  const widestCard = Math.max(60, space.widestCard);
  const layout = spread(fan.count, { ...space, widestCard, width: width - MARGINS });
  return (
    <div class="open-fan" style={{ width: `${width}px` }} role="group" aria-label={label}>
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
