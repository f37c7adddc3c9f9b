/** `localStorage`, which a browser may refuse. Then things are kept for as long as the page is. */

const unsaved = new Map<string, unknown>();

export function load(key: string): unknown {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
