/** A session whose seat is held by the program on this laptop, and not by the page. */
import { explain } from "../session/explain";
import { type Profile, readProfile } from "../session/profile";
import { Session } from "../session/session";
import { Store } from "../session/store";
import { afterHearing, newTable } from "../shown/table";
import type { Answer, GuestMessage } from "../wire/messages";
import type { AtTable, Gone, Past, ProgramMessage, State } from "./messages";
import { Program } from "./program";

/** What the laptop's profile calls each setting. It keeps the others together, for the page alone. */
const SHARED: Partial<Record<string, string>> = {
  ...{ name: "name", design: "cards", accent: "accent", sort: "sort", sound: "bell" },
  ...{ remind: "remind", takeBack: "take_back", help: "extra_help", picture: "picture" },
};

export class Laptop extends Session {
  readonly told = new Store<{ state?: State; past?: Past; gone?: Gone }>({});
  /** A table is being opened in order to show it on a television. */
  forTelevision = false;
  private readonly program = new Program();
  private listening?: AbortController;
  private known?: Profile;

  constructor() {
    super();
    this.change({ stage: "looking" });
    this.profile.watch(() => this.keepProfile());
  }

  get seated(): AtTable | undefined {
    const place = this.told.value.state?.place;
    return place && "visit" in place ? place : undefined;
  }

  override start(): void {
    this.listening?.abort();
    const { signal } = (this.listening = new AbortController());
    this.told.change({ gone: undefined });
    this.program
      .listen((message) => this.receive(message), signal)
      .then(() => signal.aborted || this.told.value.gone || this.start())
      .catch((error: unknown) => {
        const gone = { heading: "lanplay is not running here", text: explain(error).sentence };
        if (!signal.aborted) this.told.change({ gone: { t: "gone", ...gone } });
      });
  }

  /** For a page that the browser keeps for its Back button, and that would hold the stream. */
  override sleep(): void {
    this.listening?.abort();
  }

  override wake(): void {
    if (this.listening?.signal.aborted) this.start();
  }

  /** Whatever goes wrong with one of these, the program asks about, or the stream's end shows. */
  tell(command: GuestMessage): void {
    this.request(command).catch(() => undefined);
  }

  protected override send(message: GuestMessage): Promise<Answer | undefined> {
    return this.program.ask(message);
  }

  private receive(message: ProgramMessage): void {
    const { table } = this.value;
    if (message.t === "laptop") this.takeState(message);
    else if (message.t === "past") this.told.change({ past: message });
    else if (message.t === "gone") this.told.change({ gone: message });
    else if (table) this.change({ table: afterHearing(table, message, performance.now()) });
  }

  private takeState(state: State): void {
    if (!this.known) {
      const shared = Object.entries(SHARED).map(([ours, its = ""]) => [ours, state.profile[its]]);
      const own = state.profile.in_browser as object;
      this.profile.change((this.known = readProfile({ ...own, ...Object.fromEntries(shared) })));
    }
    const before = this.seated?.visit;
    this.told.change({ state });
    const { seated } = this;
    const kept = seated?.visit === before ? this.value.table : undefined;
    const table = seated && { ...(kept ?? newTable([])), seal: seated.seal };
    this.change({ table, stage: table ? "seated" : "looking" });
  }

  private keepProfile(): void {
    const [before, now] = [this.known, this.profile.value];
    this.known = now;
    const settings = Object.entries(now);
    const own = Object.fromEntries(settings.filter(([setting]) => !SHARED[setting]));
    for (const [setting, value] of settings) {
      if (before?.[setting as keyof Profile] === value) continue;
      const its = SHARED[setting];
      this.tell({ t: "profile", changes: its ? { [its]: value } : { in_browser: own } });
    }
  }
}
