import { useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../session/profile";
import type { Session } from "../session/session";
import type { Table } from "../shown/table";
import { toClaim, toPlay, toWatch } from "../session/ways-in";
import { useDevice } from "../widgets/context";
import { useStore } from "../widgets/hooks";
import { Doorway } from "./Doorway";
import { AreYou, AwaitingAnswer } from "./Reclaim";

const ABOUT_THE_CODE = ["bad-code", "wrong-code", "too-many-guesses"];

/** With `beside`, it is for someone who is being added to a device that is at that table. */
export function Join({ session, beside }: { session: Session; beside?: Table }) {
  const { stage, listing, problem, claim, formerName } = useStore(session);
  const device = useDevice();
  const [edited, setName] = useState<string>();
  const name = edited ?? formerName ?? session.profile.value.name;
  // A tab that was left open has the link to an earlier table.
  const linked = location.hash.slice(1);
  const isStale = Boolean(linked && listing && !linked.startsWith(listing.number));
  const [typedCode, setCode] = useState<string>();
  const code = typedCode ?? beside?.room?.code ?? (isStale ? "" : linked);
  const [nameless, setNameless] = useState(false);
  const [disowned, setDisowned] = useState<typeof problem>();
  const nameBox = useRef<HTMLInputElement>(null);

  const codeIsWrong = ABOUT_THE_CODE.includes(problem?.reason ?? "");
  const needsCode = useRef(!code);
  needsCode.current ||= codeIsWrong || !code;

  function join(watch: boolean) {
    const typed = name.trim();
    const lacksName = !typed && !watch && !formerName;
    setNameless(lacksName);
    if (lacksName) return nameBox.current?.focus();
    if (stage === "joining") return;
    device.join(typed, (watch ? toWatch : toPlay)(typed, code));
  }

  if (claim) return <AwaitingAnswer session={session} />;
  const absent = problem !== disowned && problem?.absent;
  if (absent) {
    const yes = () => session.join(toClaim(absent, code));
    return <AreYou name={absent} yes={yes} no={() => setDisowned(problem)} />;
  }

  return (
    <Doorway heading={beside ? "Who else is playing?" : (listing?.title ?? "Come and play")}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          join(false);
        }}
      >
        {beside && <p>You will share this device, and each hand stays covered until asked for.</p>}
        {formerName && !beside && (
          <p>
            You were <bdi>{formerName}</bdi> at this table. Join brings back that name and score.
          </p>
        )}
        <label class="field">
          Your name
          <input
            ref={nameBox}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            maxLength={LONGEST_NAME}
            aria-invalid={nameless || problem?.reason === "name-taken"}
            autocomplete="given-name"
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            dir="auto"
          />
        </label>
        {needsCode.current && !listing?.code && (
          <label class="field">
            Room code
            {isStale && <small aria-hidden="true">This is a new table, with a new code.</small>}
            <input
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
              aria-invalid={codeIsWrong}
              placeholder="Eight digits, on the host's screen"
              inputMode="numeric"
              autocomplete="off"
              enterkeyhint="go"
            />
          </label>
        )}
        <p class="problem" role="alert">
          {nameless
            ? "Type your name first, so that the others know who you are."
            : problem?.sentence}
        </p>
        <button class="button main" aria-disabled={stage === "joining"}>
          {stage === "joining" ? "Finding you a seat…" : "Join"}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => (beside ? device.stopAdding() : join(true))}
        >
          {beside ? "Cancel" : "Just watch"}
        </button>
      </form>
    </Doorway>
  );
}
