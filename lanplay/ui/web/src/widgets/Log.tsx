import { useLayoutEffect, useRef } from "preact/hooks";
import { memberOf, type Line } from "../shown/table";
import { useTable } from "./context";
import { Sentence } from "./Sentence";

/** Within this many pixels of the end, the reader is following and not looking back. */
const NEAR_END = 80;

/** Moves, chat and notices, with the newest at the bottom and kept in view. */
export function Log({ lines, label }: { lines: Line[]; label: string }) {
  const { table } = useTable();
  const own = memberOf(table, table.player)?.name;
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

export function TableLog() {
  return <Log lines={useTable().table.log} label="Moves and chat" />;
}
