/** The way to the program on this laptop: requests going up, and a stream of lines coming down. */
import { decode, encode } from "@msgpack/msgpack";
import { load, save } from "../session/storage";
import { fromBase64 } from "../wire/bytes";
import { Refused } from "../wire/errors";
import type { Answer, GuestMessage } from "../wire/messages";
import type { ProgramMessage } from "./messages";

export const NOT_RUNNING = "Start lanplay again, and it will open its page.";

export class Program {
  private readonly headers = { Authorization: `Bearer ${takePass()}` };
  private readonly unanswered = new Map<number, (answer?: Answer) => void>();
  private lastId = 0;
  private posted: Promise<unknown> = Promise.resolve();

  /** Hands over each message until the stream ends. Fails if it never began. */
  async listen(hear: (message: ProgramMessage) => void, signal: AbortSignal): Promise<void> {
    const reader = (await this.post("/news", undefined, signal)).body?.getReader();
    let unfinished = "";
    for (;;) {
      const { value } = (await reader?.read().catch(() => undefined)) ?? {};
      if (!value) break;
      const lines = (unfinished + new TextDecoder().decode(value)).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        const message = decode(fromBase64(line)) as ProgramMessage;
        if (message.t === "answer") this.unanswered.get(message.id)?.(message);
        else hear(message);
      }
    }
    for (const settle of this.unanswered.values()) settle();
  }

  /** They arrive in the order that they were made. Nothing, if the stream ends first. */
  async ask(message: GuestMessage): Promise<Answer | undefined> {
    const id = ++this.lastId;
    const answer = new Promise<Answer | undefined>((settle) => this.unanswered.set(id, settle));
    const body = encode({ ...message, id }, { ignoreUndefined: true }).slice();
    const posting = this.posted.then(() => this.post("/ask", body));
    this.posted = posting.catch(() => undefined);
    try {
      await posting;
      return await answer;
    } finally {
      this.unanswered.delete(id);
    }
  }

  private async post(path: string, body?: BodyInit, signal?: AbortSignal): Promise<Response> {
    const request = { method: "POST", headers: this.headers, body, signal };
    const response = await fetch(path, request).catch(() => undefined);
    if (!response) throw new Refused(NOT_RUNNING);
    if (!response.ok) throw new Refused(await response.text());
    return response;
  }
}

/** The link's page comes with it. It is kept for a reload, and for a tab that is opened again. */
function takePass(): string {
  if (location.pathname !== "/") {
    save("pass", document.querySelector<HTMLMetaElement>("meta[name=pass]")?.content);
    history.replaceState(null, "", "/");
  }
  return String(load("pass"));
}
