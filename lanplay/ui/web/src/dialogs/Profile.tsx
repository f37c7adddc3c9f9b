import type { ComponentChildren } from "preact";
import { Card, CardDesign } from "../cards/Card";
import { buzz, chime } from "../round/turn-cue";
import { localVoice, say } from "../round/voice";
import { CHOICES, LONGEST_NAME, PICTURES, type Profile } from "../session/profile";
import { useProfile, useProfileStore } from "../widgets/context";
import { Dialog } from "../widgets/Dialog";

/** The seven of clubs and the queen of diamonds, which differ in every design. */
const SAMPLE = [24, 45];

export function ProfileDialog() {
  const store = useProfileStore();
  const { name, help } = useProfile();
  return (
    <Dialog title="Your profile" tall>
      <Switch
        setting="help"
        label="Extra help"
        detail="Explains the rules as they come up, calls “Last Card”, and lets you take a move back."
      />
      {help && localVoice() && (
        <Switch setting="aloud" label="Read moves aloud" sample={() => say("Hello.")} />
      )}
      <OneOf setting="picture" legend="Your picture">
        {(picture) => (
          <span role="img" aria-label={wordsFor(picture)}>
            {PICTURES[picture] ?? "–"}
          </span>
        )}
      </OneOf>
      <OneOf setting="design" legend="Cards">
        {(design) => (
          <CardDesign value={design}>
            <span class="sample" data-design={design}>
              {SAMPLE.map((card) => (
                <Card card={card} />
              ))}
            </span>
            {wordsFor(design)}
          </CardDesign>
        )}
      </OneOf>
      <OneOf setting="accent" legend="Table colour">
        {(accent) => (
          <span class="swatch" data-accent={accent}>
            <span class="spoken">{wordsFor(accent)}</span>
          </span>
        )}
      </OneOf>
      <OneOf setting="theme" legend="Light or dark" />
      <OneOf setting="sort" legend="Sort your hand by" />
      <Switch setting="sound" label="Sound on your turn" sample={chime} />
      {"vibrate" in navigator && <Switch setting="buzz" label="Buzz on your turn" sample={buzz} />}
      <Switch setting="takeBack" label="Two seconds to take a move back" />
      <Switch setting="remind" label="Remind me to call “Last Card”" />
      <label class="field">
        Your name at the next table
        <input
          value={name}
          maxLength={LONGEST_NAME}
          dir="auto"
          onInput={(event) => store.change({ name: event.currentTarget.value })}
        />
      </label>
    </Dialog>
  );
}

function wordsFor(choice: string): string {
  return choice.charAt(0).toUpperCase() + choice.slice(1).replace("-p", " p");
}

interface OneOfProps<Setting extends keyof Profile> {
  setting: Setting;
  legend: string;
  children?: (choice: Profile[Setting]) => ComponentChildren;
}

function OneOf<Setting extends "design" | "accent" | "theme" | "sort" | "picture">(
  props: OneOfProps<Setting>,
) {
  const { setting, legend, children: draw = wordsFor } = props;
  const store = useProfileStore();
  const chosen = useProfile()[setting];
  return (
    <fieldset class={`one-of ${setting}`}>
      <legend>{legend}</legend>
      <div>
        {CHOICES[setting].map((choice) => (
          <label>
            <input
              type="radio"
              name={setting}
              checked={choice === chosen}
              onChange={() => store.change({ [setting]: choice })}
            />
            <span class="face">{draw(choice as Profile[Setting])}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  setting: "sound" | "buzz" | "remind" | "takeBack" | "help" | "aloud";
  label: string;
  detail?: string;
  /** Shows what has just been turned on. */
  sample?: () => void;
}

function Switch({ setting, label, detail, sample }: SwitchProps) {
  const store = useProfileStore();
  const on = useProfile()[setting];
  function flip() {
    store.change({ [setting]: !on });
    if (!on) sample?.();
  }
  return (
    <button
      class="row"
      role="switch"
      aria-checked={on}
      aria-label={label}
      title={detail}
      onClick={flip}
    >
      <span class="grows">
        {label}
        {detail && <small aria-hidden="true">{detail}</small>}
      </span>
      <span class="switch" />
    </button>
  );
}
