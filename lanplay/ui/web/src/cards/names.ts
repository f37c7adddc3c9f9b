/** A card is four times its rank, plus its suit. */

export const JOKER = 52;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["clubs", "diamonds", "hearts", "spades"];
export const SUIT_SYMBOLS = "♣♦♥♠";

const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

export const rankOf = (card: number) => card >> 2;
export const suitOf = (card: number) => card & 3;
export const rankLetters = (card: number) => RANKS[rankOf(card)] ?? "★";
export const suitWord = (suit: number) => SUITS[suit] ?? "";

export function cardName(card: number): string {
  const rank = RANK_WORDS[rankOf(card)];
  return rank ? `${rank} of ${suitWord(suitOf(card))}` : "joker";
}

export function counted(count: number, thing = "card"): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** A card such as "10♥", or a suit alone, in one of the host's sentences. */
export const WRITTEN_CARD = /((?:\b(?:10|[2-9AJQK]))?[♣♦♥♠])/;

/** The sentence as a screen reader should say it. */
export function inWords(sentence: string): string {
  return sentence
    .replace(/[♣♦♥♠] (?=clubs|diamonds|hearts|spades)/g, "")
    .replace(new RegExp(WRITTEN_CARD, "g"), (written) => {
      const suit = SUIT_SYMBOLS.indexOf(written.slice(-1));
      const rank = RANKS.indexOf(written.slice(0, -1));
      return rank < 0 ? suitWord(suit) : cardName(4 * rank + suit);
    });
}
