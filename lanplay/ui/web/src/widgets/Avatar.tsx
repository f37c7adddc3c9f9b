import type { Member } from "../wire/messages";
import { Icon } from "./Icon";

/** A turn of the colour wheel that keeps any few players' colours well apart. */
const GOLDEN_ANGLE = 137.5;

export function hueOf(player: number): number {
  return player * GOLDEN_ANGLE;
}

export function Avatar({ member }: { member: Pick<Member, "id" | "name" | "bot"> }) {
  const [initial = ""] = member.name;
  return (
    <span class="avatar" style={{ "--hue": hueOf(member.id) }} aria-hidden="true">
      {member.bot ? <Icon name="bot" /> : initial.toUpperCase()}
    </span>
  );
}
