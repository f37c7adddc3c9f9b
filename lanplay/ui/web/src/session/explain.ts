/** Every failure and farewell, as a cause and a next step. */

import { Lost, Outdated, Refused, Rejected, type Caution } from "../wire/errors";

export interface Problem {
  sentence: string;
  /** A refusal's reason, where the join screen can do something about it. */
  reason: string;
  /** The player whom the join screen should ask about. */
  absent?: string;
}

export function explain(error: unknown): Problem {
  const reason = error instanceof Refused || error instanceof Rejected ? error.reason : "";
  const absent = error instanceof Refused ? error.absent : "";
  return { sentence: sentenceFor(error), reason, absent };
}

function sentenceFor(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof Rejected) return rejection(error);
  if (error instanceof Outdated) return FAREWELLS.outdated.sentence;
  if (error instanceof Lost) {
    return "The table is not answering. Check that it is still open, and that you are on the host's Wi-Fi with mobile data off.";
  }
  return "The table's answer could not be trusted. Try again, and tell the host if it keeps happening.";
}

function rejection({ reason, waitSeconds }: Rejected): string {
  if (reason === "wrong-code") return "That code is wrong. Check it against the host's screen.";
  if (reason !== "too-many-guesses") return "The table is busy. Try again in a moment.";
  const wait = waitSeconds > 90 ? `${Math.ceil(waitSeconds / 60)} minutes` : "a minute";
  return `Too many wrong codes have been tried. Wait ${wait}, or ask the host to reset the count.`;
}

export const QUIT_UNHEARD: Caution = {
  question: "Quit?",
  text: "The table cannot be reached, so it will think that you are away, and keep your seat.",
  yes: "Yes, quit",
};

export interface Farewell {
  heading: string;
  sentence: string;
  /** The label of the button that starts the page again. */
  again: string;
  /** The code in the link will not work again. */
  codeIsSpent?: boolean;
}

/** By the reason in `bye`, or the page's own. */
export const FAREWELLS = {
  ended: {
    heading: "The table has closed",
    sentence:
      "Thanks for playing. If the host reopens it, you will be back in your seat. For another game, scan the code on their screen.",
    again: "Look for a new table",
    codeIsSpent: true,
  },
  left: {
    heading: "You have left the table",
    sentence: "Thanks for playing. Your name and score are kept, in case you come back.",
    again: "Come back",
  },
  removed: {
    heading: "You were removed from the table",
    sentence: "To come back, ask whoever runs it for the new code.",
    again: "Enter a new code",
    codeIsSpent: true,
  },
  replaced: {
    heading: "Your seat is open in another tab",
    sentence: "Carry on there, or bring it back to this one.",
    again: "Play here",
  },
  flooding: {
    heading: "The table hung up",
    sentence: "This page sent too much at once. Your seat is kept.",
    again: "Come back",
  },
  succeeded: {
    heading: "That table has gone",
    sentence: "The host has opened another. Scan the code on their screen, or type it.",
    again: "Go to the new table",
    codeIsSpent: true,
  },
  moved: {
    heading: "The table has moved to another laptop",
    sentence: "Scan the code on the new host's screen. If it shows none, it takes no phones.",
    again: "Look here again",
  },
  forgotten: {
    heading: "This table no longer has a seat for you",
    sentence: "Join it again with its code.",
    again: "Join again",
  },
  "seat-moved": {
    heading: "Your seat has moved to another device",
    sentence: "Carry on there. To bring it back, close the table there and join again here.",
    again: "Join again",
  },
  outdated: {
    heading: "This page is out of date",
    sentence: "The host has another release of lanplay. Reload the page to get the one that fits.",
    again: "Reload",
  },
} satisfies Record<string, Farewell>;

export function farewellFor(reason: string): Farewell {
  return (FAREWELLS as Partial<Record<string, Farewell>>)[reason] ?? FAREWELLS.ended;
}
