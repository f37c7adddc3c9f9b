import { inWords, SUIT_SYMBOLS, suitWord, WRITTEN_CARD } from "../cards/names";
import { Suit } from "../cards/Card";

/** One of the host's sentences, with its cards drawn for the eye and named for the ear. */
export function Sentence({ text }: { text: string }) {
  const pieces = text.split(WRITTEN_CARD);
  if (pieces.length === 1) return <>{text}</>;
  return (
    <>
      <span aria-hidden="true">
        {pieces.map((piece, index) => (index % 2 ? <WrittenCard text={piece} /> : piece))}
      </span>
      <span class="spoken">{inWords(text)}</span>
    </>
  );
}

function WrittenCard({ text }: { text: string }) {
  const suit = SUIT_SYMBOLS.indexOf(text.slice(-1));
  return (
    <span class={`written-card ${suitWord(suit)}`}>
      {text.slice(0, -1)}
      <Suit suit={suit} />
    </span>
  );
}
