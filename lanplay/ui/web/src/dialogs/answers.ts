import { useEffect, useRef, useState } from "preact/hooks";
import type { Answers } from "../shown/documents";
import { useTable } from "../widgets/context";

/**
 * Asks the host for a document, and gives it once it has come. Each `askAgain` waits for those
 * before it, so that it builds on their answer, and `latest` waits for them all.
 */
export function useAnswer<Kind extends keyof Answers>(kind: Kind, fields: object = {}) {
  const { online, ask } = useTable();
  const [answer, setAnswer] = useState<Answers[Kind]>();
  const queue = useRef<Promise<Answers[Kind] | undefined>>(Promise.resolve(undefined));

  function askAgain(about: (last?: Answers[Kind]) => object) {
    const asked = queue.current.then(async (last) => (await ask(kind, about(last))) ?? last);
    queue.current = asked;
    void asked.then((last) => queue.current === asked && setAnswer(last));
  }

  useEffect(() => {
    if (online && !answer) askAgain(() => fields);
  }, [online]);
  return { answer, askAgain, latest: () => queue.current };
}
