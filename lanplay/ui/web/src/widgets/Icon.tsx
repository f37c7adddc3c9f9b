const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  hint: "M9 18h6m-5 3h4m-5-6c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  send: "M12 20V5m-6 6l6-6 6 6",
  plus: "M12 5v14M5 12h14",
  tick: "M4 13l5 5L20 7",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zm-8 8c1-6 15-6 16 0",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4m-3 9v2m6-2v2",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  cards:
    "M10 3h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4 8v10a4 4 0 0 0 4 4h7",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v0m0 4v2h-2m-4 0v0",
  chart: "M4 4v16h16M8 15l4-5 3 2 5-6",
  list: "M9 6h11M9 12h11M9 18h11M4 6v0m0 6v0m0 6v0",
  clockwise: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  badge?: number;
}

export function IconButton({ icon, label, onClick, badge }: IconButtonProps) {
  const name = badge ? `${label}, ${badge} new` : label;
  return (
    <button type="button" class="icon-button" aria-label={name} title={label} onClick={onClick}>
      <Icon name={icon} />
      {badge ? <span class="badge">{badge}</span> : null}
    </button>
  );
}
