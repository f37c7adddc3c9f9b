import { Lost, Refused } from "../wire/errors";
import type { Pick, Scene } from "./scene";
import type { Session } from "./session";

/** Sends picks one at a time, so that each quick tap builds on the host's answer to the last. */
export class Picker {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {}

  /** Resolves when the host has answered. A tap that play has overtaken is dropped. */
  pick(picksFrom: (scene: Scene) => Pick[]): Promise<void> {
    const seq = this.session.value.table?.round?.seq;
    const sent = this.queue.then(async () => {
      const round = this.session.value.table?.round;
      if (!round || round.seq !== seq) return;
      try {
        await this.session.request({ t: "pick", seq, picks: picksFrom(round.scene) });
      } catch (error) {
        if (!isShownAlready(error)) throw error;
      }
    });
    this.queue = sent.catch(() => undefined);
    return sent;
  }
}

/** By the banner, or by the round that the host sent instead. */
function isShownAlready(error: unknown): boolean {
  if (error instanceof Refused) return error.reason === "stale" || error.reason === "illegal";
  return error instanceof Lost;
}
