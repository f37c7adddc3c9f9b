import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface RowProps {
  icon?: IconName;
  label: string;
  detail?: ComponentChildren;
  /** It opens another sheet. */
  leadsOn?: boolean;
  chosen?: boolean;
  onClick: () => void;
}

/** One line of a menu. */
export function Row({ icon, label, detail, leadsOn, chosen, onClick }: RowProps) {
  return (
    <button class="row" aria-current={chosen} onClick={onClick}>
      {icon && <Icon name={icon} />}
      <span class="grows">
        {label}
        {detail && <small>{detail}</small>}
      </span>
      {leadsOn && <Icon name="next" />}
      {chosen && <Icon name="tick" />}
    </button>
  );
}
