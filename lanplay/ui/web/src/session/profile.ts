import { load, save } from "./storage";
import { Store } from "./store";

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
} as const;

export type Profile = { name: string } & {
  [Setting in keyof typeof CHOICES]: (typeof CHOICES)[Setting][number];
};

export function openProfile(): Store<Profile> {
  const profile = new Store(readProfile(load("profile")));
  profile.watch(() => save("profile", profile.value));
  return profile;
}

export function habitsOf({ remind, takeBack, help }: Profile) {
  return { remind, take_back: takeBack, teach: help };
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
