import { load, save } from "./storage";
import { Store } from "./store";

export const PICTURES: Partial<Record<string, string>> = {
  ...{ cat: "🐱", dog: "🐶", fox: "🦊", frog: "🐸", owl: "🦉" },
  ...{ panda: "🐼", lion: "🦁", rabbit: "🐰", star: "⭐", rocket: "🚀" },
};

/** Each setting's choices. The first is the usual one. */
export const CHOICES = {
  design: ["classic", "four-colour", "large-print"],
  accent: ["green", "blue", "red", "purple", "orange", "teal"],
  sort: ["suit", "rank"],
  theme: ["automatic", "light", "dark"],
  sound: [true, false],
  buzz: [true, false],
  remind: [false, true],
  takeBack: [false, true],
  help: [false, true],
  aloud: [true, false],
  picture: ["none", ...Object.keys(PICTURES)],
} as const;

export type Profile = { name: string } & {
  [Setting in keyof typeof CHOICES]: (typeof CHOICES)[Setting][number];
};

const keyFor = (sharer?: string) => (sharer === undefined ? "profile" : `profile of ${sharer}`);

export function storedProfile(sharer?: string): Profile {
  return readProfile(load(keyFor(sharer)));
}

export function openProfile(sharer?: string): Store<Profile> {
  const profile = new Store(storedProfile(sharer));
  profile.watch(() => save(keyFor(sharer), profile.value));
  return profile;
}

export function habitsOf({ remind, takeBack, help, picture }: Profile) {
  return {
    remind,
    take_back: takeBack,
    extra_help: help,
    picture: picture === "none" ? "" : picture,
  };
}

export function readProfile(written: unknown): Profile {
  const stored = (written ?? {}) as Record<string, unknown>;
  const settings = Object.entries(CHOICES).map(([setting, choices]) => [
    setting,
    [...choices].find((choice) => choice === stored[setting]) ?? choices[0],
  ]);
  const name = typeof stored.name === "string" ? stored.name : "";
  return { ...Object.fromEntries(settings), name } as Profile;
}

export const LONGEST_NAME = 20;
