/** A value that is replaced whole, and tells whoever is watching. */
export class Store<T extends object> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: T) {}

  change(changes: Partial<T>): void {
    this.value = { ...this.value, ...changes };
    for (const watcher of this.watchers) watcher();
  }

  /** Returns a function that stops the watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}
