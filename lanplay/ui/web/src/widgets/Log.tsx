import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../session/table";
import { Sentence } from "./Sentence";

/** Within this many pixels of the end, the reader is following and not looking back. */
const NEAR_END = 80;

/** Moves, chat and notices, with the newest at the bottom and kept in view. */
export function Log({ lines, label, own }: { lines: Line[]; label: string; own?: string }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    // A dialog has no size until it has opened, which is just after this.
    queueMicrotask(() => {
      if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
    });
  }, [lines.at(-1)?.id]);

  return (
    <div
      ref={box}
      class="log"
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {lines.map(({ id, kind, name, text }) => (
        <p key={id} class={kind === "chat" && name === own ? "chat own" : kind}>
          {name && <bdi class="speaker">{name}</bdi>}
          {kind === "move" ? <Sentence text={text} /> : <bdi>{text}</bdi>}
        </p>
      ))}
    </div>
  );
}
