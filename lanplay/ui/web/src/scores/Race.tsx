import type { ScoreSheet } from "../shown/score-sheet";
import { hueOf } from "../widgets/Avatar";

/** More lines than this hide one another. */
const RACERS = 5;
const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 130, 34, 9];

/** Each leading player's score, round by round, in the colour of their avatar. */
export function Race({ sheet: { places, match } }: { sheet: ScoreSheet }) {
  const racers = places.slice(0, RACERS).filter(({ played }) => played);
  if (!racers.some(({ score, race }) => score && race.length > 1)) return null;
  const target = match?.goal.target ?? 0;
  const scores = racers.flatMap(({ race }) => race);
  const [lowest, highest] = [Math.min(0, ...scores), Math.max(target, ...scores)];
  const y = (score: number) =>
    HEIGHT - MARGIN - ((score - lowest) * (HEIGHT - 2 * MARGIN)) / (highest - lowest);
  const told = racers.map(({ name, race }) => `${name}: ${race.slice(1).join(", ")}`);
  return (
    <svg
      class="race"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`The race, round by round. ${told.join(". ")}`}
    >
      {[0, target || highest].map((score) => (
        <g class={score && match ? "target" : undefined}>
          <line x1={LEFT} x2={WIDTH} y1={y(score)} y2={y(score)} />
          <text x={LEFT - 6} y={y(score) + 4}>
            {score}
          </text>
        </g>
      ))}
      {racers.reverse().map(({ player, race, score }) => {
        const step = (WIDTH - LEFT - MARGIN) / (race.length - 1);
        return (
          <g class="racer" style={{ "--hue": hueOf(player) }}>
            <polyline points={race.map((then, n) => `${LEFT + n * step},${y(then)}`).join(" ")} />
            <circle cx={WIDTH - MARGIN} cy={y(score)} r={4.5} />
          </g>
        );
      })}
    </svg>
  );
}
