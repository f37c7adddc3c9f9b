import type { ComponentChildren } from "preact";
import { Card } from "../cards/Card";
import { useSettled } from "../widgets/hooks";

/** The ten, jack, queen, king and ace, in all four suits between them. */
const FANNED = [37, 40, 46, 51, 2];

interface DoorwayProps {
  heading: string;
  children?: ComponentChildren;
}

/** What is seen before a table, and after it. */
export function Doorway({ heading, children }: DoorwayProps) {
  return (
    <main class="doorway">
      <WelcomeFan />
      <h1 dir="auto">{heading}</h1>
      {children && <div class="panel">{children}</div>}
    </main>
  );
}

export function WelcomeFan() {
  const cards = useSettled() ? FANNED : [];
  return (
    <div class="welcome-fan">
      {cards.map((card, index) => (
        <span style={{ "--place": index - 2 }}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}
