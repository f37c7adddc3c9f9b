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

/** A refusal in the handshake, which has a reason and no words. */
export class Rejected extends Error {
  constructor(
    readonly reason: string,
    readonly waitSeconds: number,
  ) {
    super(reason);
  }
}
