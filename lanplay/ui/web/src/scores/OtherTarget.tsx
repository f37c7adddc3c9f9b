import { useState } from "preact/hooks";
import type { Choice } from "../shown/documents";
import { useTable } from "../widgets/context";
import { withPlainDigits } from "../wire/room-code";

/** A match to any number, of whichever kinds the host has offered. The host checks the number. */
export function OtherTarget({ choices }: { choices: Choice[] }) {
  const { request, closeDialogs } = useTable();
  const [typed, setTyped] = useState("");
  const goals = choices.map(({ request }) => request.goal as { to: string } | undefined);
  const kinds = new Set(goals.flatMap((goal) => goal?.to ?? []));

  async function choose(to: string) {
    if (await request({ t: "set-match", goal: { to, target: Number(typed) } })) closeDialogs();
  }

  return (
    <div class="buttons other-target">
      <input
        aria-label="Another number"
        placeholder="Another number"
        inputMode="numeric"
        maxLength={5}
        value={typed}
        onInput={({ currentTarget: box }) => setTyped((box.value = digitsOf(box.value)))}
      />
      {[...kinds].map((to) => (
        <button class="button" onClick={() => void choose(to)}>
          {to}
        </button>
      ))}
    </div>
  );
}

function digitsOf(text: string): string {
  return withPlainDigits(text).replace(/\D/g, "");
}
