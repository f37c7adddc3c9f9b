import { fromBase64, joined } from "./bytes";
import { Lost, Outdated, Refused } from "./errors";
import { frame, FrameReader } from "./frames";
import type { Carrier } from "./handshake";
import type { Bytes } from "./messages";

/** The hash of this build, which build.js fills in. */
declare const EDITION: string;
export const edition = EDITION;

/** The host pings every two seconds, so a request or a silence this long is fatal. */
const PATIENCE_MS = 6000;
/** The host takes 16 KiB in one request, and a guest's frame is at most 4,098 bytes. */
const FRAMES_PER_POST = 3;

class HungUp extends Lost {}

/** The wire's frames over plain HTTP: posts going up, and a stream of events coming down. */
export class HttpCarrier implements Carrier {
  private address?: string;
  private closed = false;
  private posting = false;
  private readonly unsent: Bytes[] = [];
  private readonly reader = new FrameReader();
  private readonly underWay = new Set<AbortController>();
  private stream?: EventSource;
  private silence?: ReturnType<typeof setTimeout>;
  private wake?: () => void;

  async open(): Promise<void> {
    const token = await this.fetch("POST", `/wire?edition=${edition}`);
    this.address = `/wire/${new TextDecoder().decode(token)}`;
    this.stream = new EventSource(this.address);
    this.stream.onerror = () => this.stopListening();
    this.stream.onmessage = ({ data }: MessageEvent<string>) => {
      this.reader.feed(fromBase64(data));
      this.expectMore();
      this.wake?.();
    };
    this.expectMore();
  }

  send(body: Bytes): void {
    this.unsent.push(frame(body));
    if (this.posting) return;
    // Frames are numbered, so none can follow one that is missing. But if it is the host that has
    // hung up, the stream still has its last words to deliver, and then it fails.
    this.postUnsent().catch((error: unknown) => error instanceof HungUp || this.close());
  }

  async receive(): Promise<Bytes> {
    for (;;) {
      if (this.closed || !this.address) throw new Lost();
      const body = this.reader.nextBody();
      if (body) return body;
      if (!this.stream) throw new Lost();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  close(): void {
    if (this.address && !this.closed) navigator.sendBeacon(`${this.address}/close`);
    this.closed = true;
    for (const request of this.underWay) request.abort();
    this.stopListening();
  }

  private expectMore(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.stopListening(), PATIENCE_MS);
  }

  private stopListening(): void {
    clearTimeout(this.silence);
    this.stream?.close();
    this.stream = undefined;
    this.wake?.();
  }

  private async postUnsent(): Promise<void> {
    this.posting = true;
    while (this.address && this.unsent.length) {
      await this.fetch("POST", this.address, joined(...this.unsent.splice(0, FRAMES_PER_POST)));
    }
    this.posting = false;
  }

  private async fetch(method: string, url: string, body?: Bytes): Promise<Bytes> {
    if (this.closed) throw new Lost();
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    this.underWay.add(request);
    let response: Response, content: Bytes;
    try {
      const { signal } = request;
      response = await fetch(url, { method, body: body?.slice(), signal, cache: "no-store" });
      content = new Uint8Array(await response.arrayBuffer());
    } catch {
      throw new Lost();
    } finally {
      clearTimeout(timer);
      this.underWay.delete(request);
    }
    if (response.ok) return content;
    if (this.address) throw response.status === 410 ? new HungUp() : new Lost();
    throw response.status === 409 ? new Outdated() : new Refused(new TextDecoder().decode(content));
  }
}
