import { useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../session/profile";
import type { Session } from "../session/session";
import { toClaim, toPlay, toWatch } from "../session/ways-in";
import { useProfileStore } from "../widgets/context";
import { useStore } from "../widgets/hooks";
import { Doorway } from "./Doorway";
import { AreYou, AwaitingAnswer } from "./Reclaim";

const ABOUT_THE_CODE = ["bad-code", "wrong-code", "too-many-guesses"];

export function Join({ session }: { session: Session }) {
  const { stage, listing, problem, claim, formerName } = useStore(session);
  const profile = useProfileStore();
  const [edited, setName] = useState<string>();
  const name = edited ?? formerName ?? profile.value.name;
  const [code, setCode] = useState(location.hash.slice(1));
  const [nameless, setNameless] = useState(false);
  const [disowned, setDisowned] = useState<typeof problem>();
  const nameBox = useRef<HTMLInputElement>(null);

  const codeIsWrong = ABOUT_THE_CODE.includes(problem?.reason ?? "");
  const needsCode = useRef(!code);
  needsCode.current ||= codeIsWrong;

  function join(watch: boolean) {
    const typed = name.trim();
    const lacksName = !typed && !watch && !formerName;
    setNameless(lacksName);
    if (lacksName) return nameBox.current?.focus();
    if (stage === "joining") return;
    if (typed) profile.change({ name: typed });
    session.join((watch ? toWatch : toPlay)(typed, code));
  }

  if (claim) return <AwaitingAnswer session={session} />;
  const absent = problem !== disowned && problem?.absent;
  if (absent) {
    const yes = () => session.join(toClaim(absent, code));
    return <AreYou name={absent} yes={yes} no={() => setDisowned(problem)} />;
  }

  return (
    <Doorway heading={listing?.title ?? "Come and play"}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          join(false);
        }}
      >
        {formerName && (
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
        <button type="button" class="button quiet" onClick={() => join(true)}>
          Just watch
        </button>
      </form>
    </Doorway>
  );
}
