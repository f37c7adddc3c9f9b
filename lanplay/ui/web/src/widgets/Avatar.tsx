import { PICTURES } from "../session/profile";
import type { Member } from "../wire/messages";
import { Icon } from "./Icon";

/** A turn of the colour wheel that keeps any few players' colours well apart. */
const GOLDEN_ANGLE = 137.5;

export function hueOf(player: number): number {
  return player * GOLDEN_ANGLE;
}

export function pictureOf({ picture = "" }: Pick<Member, "picture">): string | undefined {
  return Object.hasOwn(PICTURES, picture) ? PICTURES[picture] : undefined;
}

export function Avatar({ member }: { member: Member }) {
  const [initial = ""] = member.name;
  return (
    <span class="avatar" style={{ "--hue": hueOf(member.id) }} aria-hidden="true">
      {member.bot ? <Icon name="bot" /> : (pictureOf(member) ?? initial.toUpperCase())}
    </span>
  );
}
