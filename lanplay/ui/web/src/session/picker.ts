import { Refused } from "../wire/errors";
import type { Round } from "../shown/documents";
import type { Pick, Scene } from "../shown/scene";
import type { Session } from "./session";

/** Sends picks one at a time, so that each quick tap builds on the host's answer to the last. */
export class Picker {
  private queue: Promise<unknown> = Promise.resolve();
  private unanswered = 0;
  private dropped?: Round;

  constructor(private readonly session: Session) {
    session.watch(() => this.restoreAfterDrop());
  }

  /** Resolves when the host has answered. A tap that play has overtaken is dropped. */
  pick(picksFrom: (scene: Scene) => Pick[], release = false): Promise<void> {
    const { seq, began } = this.session.value.table?.round ?? {};
    const sent = this.queue.then(async () => {
      const round = this.session.value.table?.round;
      if (!round || round.began !== began) return;
      try {
        await this.session.request({ t: "pick", seq, picks: picksFrom(round.scene), release });
      } catch (error) {
        if (!isShownAlready(error)) throw error;
      }
    });
    this.unanswered++;
    this.queue = sent.catch(() => undefined).then(() => this.unanswered--);
    return sent;
  }

  /** The host forgets a half-made move when a connection ends, and the player should not have to. */
  private restoreAfterDrop(): void {
    const { stage, table } = this.session.value;
    if (stage !== "seated") {
      this.dropped ??= table?.round;
      return;
    }
    const before = this.dropped;
    this.dropped = undefined;
    if (this.unanswered) return; // each names the whole of the move so far
    if (before?.scene.picks.length && before.began === table?.round?.began) {
      this.pick(() => before.scene.picks).catch(() => undefined);
    }
  }
}

/** By the round that the host sent instead. */
function isShownAlready(error: unknown): boolean {
  return error instanceof Refused && ["stale", "illegal"].includes(error.reason);
}
