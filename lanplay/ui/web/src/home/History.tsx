import { useEffect } from "preact/hooks";
import { Dialog } from "../widgets/Dialog";
import { useStore } from "../widgets/hooks";
import type { Laptop } from "./laptop";

export function History({ laptop }: { laptop: Laptop }) {
  const { past } = useStore(laptop.told);
  useEffect(() => {
    laptop.tell({ t: "history" });
    return () => laptop.told.change({ past: undefined });
  }, []);
  return (
    <Dialog title="Your history" tall>
      {!past && <p role="status">Adding up your rounds…</p>}
      {past?.evenings.length === 0 && <p>No round has been finished yet.</p>}
      {past?.evenings.map(([date, told, rounds]) => (
        <details class="evening">
          <summary>
            <b>{date}</b>
            <small dir="auto">{told}</small>
          </summary>
          <Lines lines={rounds} />
        </details>
      ))}
      <Lines heading="Your record" lines={past?.record} />
      <Lines heading="Head to head" lines={past?.rivals} />
      <Lines heading="Files that could not be read" lines={past?.problems} />
    </Dialog>
  );
}

function Lines({ heading, lines }: { heading?: string; lines?: string[] }) {
  if (!lines?.length) return null;
  return (
    <>
      {heading && <h3>{heading}</h3>}
      <ul class="sentences">
        {lines.map((line) => (
          <li dir="auto">{line}</li>
        ))}
      </ul>
    </>
  );
}
