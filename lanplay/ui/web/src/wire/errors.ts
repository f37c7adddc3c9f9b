import type { GuestMessage } from "./messages";

/** The table cannot be reached, or has stopped answering. Trying again may help. */
export class Lost extends Error {}

/** The other end broke the protocol, or could not prove who it is. */
export class Fault extends Error {}

/** The host serves another edition of this page. */
export class Outdated extends Error {}

/** The table said no. The message is a sentence fit to show. */
export class Refused extends Error {
  constructor(
    sentence: string,
    readonly reason = "",
    /** Whose seat could be claimed, in place of joining as someone new. */
    readonly absent = "",
  ) {
    super(sentence);
  }
}

/** What a request would lose. */
export interface Caution {
  question: string;
  text: string;
  /** The words for going ahead. */
  yes: string;
  /** Another way, which would lose less. */
  instead?: [label: string, request: GuestMessage] | null;
}

/** The request is granted only if it is sent again as `sure`. */
export class Unsure extends Error {
  constructor(readonly caution: Caution) {
    super(caution.text);
  }
}

/** A refusal in the handshake, which has a reason and no words. */
export class Rejected extends Error {
  constructor(
    readonly reason: string,
    readonly waitSeconds: number,
  ) {
    super(reason);
  }
}

/** The table does not take the key that was proved. */
export function isForgotten(error: unknown): error is Refused {
  return error instanceof Refused && ["unknown", "seat-moved"].includes(error.reason);
}

/** Whether the same try could go better in a moment. */
export function mayPass(error: unknown): boolean {
  if (error instanceof Rejected) return !["wrong-code", "too-many-guesses"].includes(error.reason);
  return (
    error instanceof Lost || (error instanceof Refused && ["", "known"].includes(error.reason))
  );
}
