/** The score sheet, as lanplay/present/standings.py writes it. */

export interface Place {
  player: number;
  name: string;
  rank: number;
  score: number;
  played: number;
  won: number;
  lost: number;
  record: string;
  race: number[];
}

export interface SheetLine {
  round: number;
  game: string;
  cells: string[];
  crowning: string;
}

export interface ScoreSheet {
  title: string;
  headline: string;
  final_headline: string;
  places: Place[];
  lines: SheetLine[];
  note: string;
  target: string;
  match: { goal: { to: string; target: number }; champion?: number } | null;
}

export interface RecentSheets {
  latest: ScoreSheet;
  /** Just before the latest round was scored, and just after. */
  before: ScoreSheet;
  after: ScoreSheet;
}

export function lastScored(sheet?: ScoreSheet): number | undefined {
  return sheet?.lines.at(-1)?.round;
}

export function hasScores(sheet?: ScoreSheet): sheet is ScoreSheet {
  return Boolean(sheet?.places.some(({ played }) => played));
}

export function withSheet(sheets: RecentSheets | undefined, latest: ScoreSheet): RecentSheets {
  if (sheets && lastScored(sheets.latest) === lastScored(latest)) return { ...sheets, latest };
  return { latest, before: sheets?.latest ?? latest, after: latest };
}
