import { useEffect, useState } from "preact/hooks";
import type { Answers } from "../session/documents";
import { useTable } from "../widgets/context";

/** Asks the host for a document, and gives it once it has come, with a way to ask again. */
export function useAnswer<Kind extends keyof Answers>(kind: Kind, fields: object = {}) {
  const { table, online, request } = useTable();
  const [answered, setAnswered] = useState(false);
  const ask = (about: object) => request({ t: kind, ...about });
  useEffect(() => {
    if (online && !answered) void ask(fields).then(setAnswered);
  }, [online]);
  return [answered ? table.answers[kind] : undefined, ask] as const;
}
