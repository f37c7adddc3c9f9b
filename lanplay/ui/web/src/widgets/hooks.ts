import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Store } from "../session/store";

export function useStore<T extends object>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => store.watch(() => setSeen(store.value)), [store]);
  return store.value;
}

export interface Size {
  width: number;
  height: number;
}

/** The size of the element that is given the ref. */
export function useSize<E extends HTMLElement>(): [RefObject<E | null>, Size] {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    // Drawing again inside the observer would resize other observed elements, which is an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** In pixels. */
export interface Units {
  /** The size of ordinary text, which grows on a large screen. */
  rem: number;
  /** What cards are measured in: a rem, except that big text does not make them outgrow a phone. */
  card: number;
}

/** Asking makes the browser lay out the page, so it is done only when `screen` has a new size. */
export function useUnits(screen: Size): Units {
  return useMemo(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return { rem, card: Math.min(rem, Math.max(16, Math.min(innerWidth, innerHeight) / 22)) };
  }, [screen]);
}

/** Whether there is room for a panel beside the felt. */
export function useWide(): boolean {
  return useMedia("(min-width: 900px) and (min-height: 500px)");
}

/** Whether `key` took its present value within the last so many milliseconds. */
export function useRecent(key: unknown, milliseconds: number): boolean {
  const [aged, setAged] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setAged(key), milliseconds);
    return () => {
      clearTimeout(timer);
      setAged(undefined);
    };
  }, [key, milliseconds]);
  return key !== undefined && key !== aged;
}

/** False until just after the first frame, for what is slow to draw and need not hold that up. */
export function useSettled(): boolean {
  return !useRecent(true, 50);
}

/** Single keys that work wherever the focus is, except in a text box or a dialog. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    function pressed(event: KeyboardEvent) {
      const action = actions[event.key.toLowerCase()];
      const elsewhere =
        event.target instanceof HTMLInputElement || document.querySelector("dialog");
      if (!action || elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}
