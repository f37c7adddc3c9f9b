import { useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../session/profile";
import type { Session } from "../session/session";
import { useProfileStore } from "../widgets/context";
import { useStore } from "../widgets/hooks";
import { Doorway } from "./Doorway";
import { AreYou, AwaitingAnswer } from "./Reclaim";

const ABOUT_THE_CODE = ["bad-code", "wrong-code", "too-many-guesses"];

export function Join({ session }: { session: Session }) {
  const { stage, listing, problem, answerer } = useStore(session);
  const profile = useProfileStore();
  const [name, setName] = useState(profile.value.name);
  const [code, setCode] = useState(location.hash.slice(1));
  const [nameless, setNameless] = useState(false);
  const [disowned, setDisowned] = useState<typeof problem>();
  const watching = useRef(false);
  const nameBox = useRef<HTMLInputElement>(null);

  const codeIsWrong = ABOUT_THE_CODE.includes(problem?.reason ?? "");
  const needsCode = useRef(!code);
  needsCode.current ||= codeIsWrong;

  function join(watch: boolean) {
    // A television has no keyboard to speak of.
    const typed = name.trim() || (watch ? "Television" : "");
    setNameless(!typed);
    if (!typed) return nameBox.current?.focus();
    if (stage === "joining") return;
    profile.change({ name: name.trim() });
    watching.current = watch;
    void session.join(typed, code, watch);
  }

  if (stage === "joining" && answerer !== undefined) {
    return <AwaitingAnswer session={session} answerer={answerer} />;
  }
  const absent = problem !== disowned && problem?.absent;
  if (absent) {
    const claim = () => void session.join(absent, code, watching.current, true);
    return <AreYou name={absent} yes={claim} no={() => setDisowned(problem)} />;
  }

  return (
    <Doorway heading={listing?.title ?? "Come and play"}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          join(false);
        }}
      >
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
