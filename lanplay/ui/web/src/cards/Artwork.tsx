/** The shapes that cards are made of, drawn once. A card is 100 by 140, a suit or rank 20. */

import { RANKS } from "./names";

const SUIT_PATHS = [
  "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.8 4.8 0 1 1 1 4.2C1.2 7 2 8.8 3.8 10H-3.8C-2 8.8-1.2 7-1 4.2A4.8 4.8 0 1 1-3.7-2.4 4.7 4.7 0 0 1 0-10z",
  "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5z",
  "M0 10C-2.5 5.5-9.6 1.2-9.6-4.2a5 5 0 0 1 9.6-1.9 5 5 0 0 1 9.6 1.9C9.6 1.2 2.5 5.5 0 10z",
  "M0-10.5C2.5-6 9.2-2.6 9.2 2.3A4.4 4.4 0 0 1 1 4.5C1.2 7.2 2 8.8 3.8 10H-3.8C-2 8.8-1.2 7.2-1 4.5a4.4 4.4 0 0 1-8.2-2.2C-9.2-2.6-2.5-6 0-10.5z",
];

const GOLD = "#e8b33c";
const NAVY = "#27406e";
const SKIN = "#fbdcbc";
const INK = "#2a2320";

/** Half of a court card: it is drawn again upside down. Its robe is in the suit's colour. */
function Bust() {
  return (
    <>
      <path d="M24 70c3-10 14-15 29-15s23 6 23 15z" fill="currentColor" />
      <path d="M41 56l12 14 12-14-12-2z" fill={NAVY} stroke={GOLD} stroke-width="2.4" />
      <ellipse cx="53" cy="41" rx="11.5" ry="13" fill={SKIN} />
      <path d="M48.5 39v1.2m9-1.2v1.2" stroke={INK} stroke-width="2.6" />
      <path d="M49.8 47q3.2 2.8 6.4 0" fill="none" stroke="#b5382f" stroke-width="1.6" />
    </>
  );
}

export function Artwork() {
  return (
    <svg class="artwork" aria-hidden="true">
      <defs>
        {SUIT_PATHS.map((path, suit) => (
          <path id={`suit-${suit}`} d={path} />
        ))}
        {RANKS.map((letters, rank) => (
          <text
            id={`rank-${rank}`}
            font-size="20"
            lengthAdjust="spacingAndGlyphs"
            textLength={letters.length > 1 ? 16 : undefined}
          >
            {letters}
          </text>
        ))}
        <g id="court-J" stroke-linecap="round">
          <path d="M40 31h26c2 8 4 14 1 19H39c-3-5-1-11 1-19z" fill="#8a5226" />
          <Bust />
          <path d="M60 26c2-10 10-14 19-14-2 9-8 15-19 14z" fill={GOLD} />
          <path d="M37 31c-2-9 9-13 19-12s15 6 12 12z" fill="currentColor" />
          <rect x="39" y="29" width="28" height="5" rx="2.5" fill={NAVY} />
        </g>
        <g id="court-Q" stroke-linecap="round">
          <path
            d="M41 28h24c6 8 3 16 7 24 1 5-4 8-8 8H42c-4 0-9-3-8-8 4-8 1-16 7-24z"
            fill="#b9652a"
          />
          <Bust />
          <path d="M40 39c6-1 11-4 13-8 2 4 7 7 13 8l-1-11H41z" fill="#b9652a" />
          <path d="M42 30l-3-11 8 5 6-9 6 9 8-5-3 11q-11-3-22 0z" fill={GOLD} />
          <path d="M39 17.5v0m14-4v0m14 4v0" stroke="currentColor" stroke-width="4.6" />
        </g>
        <g id="court-K" stroke-linecap="round">
          <path d="M40 30h26l3 19H37z" fill="#9aa0a8" />
          <Bust />
          <path
            d="M41 42q6 5 12 1.5Q59 47 65 42c1 10-5 16-12 21-7-5-13-11-12-21z"
            fill="#e6e8ec"
            stroke="#9aa0a8"
          />
          <path d="M50.5 49q2.5 2 5 0" fill="none" stroke="#b5382f" stroke-width="1.6" />
          <path d="M40 33l-3-19 9 8 7-11 7 11 9-8-3 19z" fill={GOLD} />
          <path d="M45 28.5v0m8 0v0m8 0v0" stroke="currentColor" stroke-width="3.8" />
        </g>
        <g id="joker" stroke-linecap="round">
          <path d="M17 8l3.5 8.5 9 .7-7 6 2.2 9-7.7-5-7.7 5 2.2-9-7-6 9-.7z" />
          <text x="54" y="133" font-size="13">
            JOKER
          </text>
          <path d="M34 98l5 16 8-8 7 12 7-12 8 8 5-16-20-6z" fill={NAVY} />
          <ellipse cx="54" cy="80" rx="17" ry="19" fill={SKIN} />
          <path d="M47.5 78v2m13-2v2" stroke={INK} stroke-width="3.4" />
          <path d="M46 87q8 9 16 0z" fill="#b5382f" />
          <path d="M44 70c0-14 3-26 10-36 7 10 10 22 10 36z" fill={NAVY} />
          <path
            d="M37 72c1-8-1-13-9-12 6-14 24-10 26 8 2-18 22-22 29-8-9-1-13 4-12 12z"
            fill="currentColor"
          />
          <path d="M27 63v0m27-31v0m30 31v0" stroke={GOLD} stroke-width="8" />
          <path d="M38 71q16-5 32 0" fill="none" stroke={GOLD} stroke-width="5" />
        </g>
        <pattern id="lattice" x="50" y="70" width="12" height="16" patternUnits="userSpaceOnUse">
          <path d="M0 8l6-8 6 8-6 8z" fill="none" stroke="#fff" stroke-opacity=".38" />
        </pattern>
        <g id="back">
          <rect x="6" y="6" width="88" height="128" rx="5" fill="currentColor" />
          <rect x="11" y="11" width="78" height="118" rx="2" fill="url(#lattice)" stroke="#fff9" />
          <path d="M50 46l18 24-18 24-18-24z" fill="currentColor" stroke="#fff" stroke-width="2" />
          <path d="M50 59l8 11-8 11-8-11z" fill={GOLD} />
        </g>
      </defs>
    </svg>
  );
}
