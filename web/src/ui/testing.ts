import { vi } from "vitest";

/** Gives the page an empty `localStorage`. */
export function fakeStorage(): void {
  const storage = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key),
    setItem: (key: string, text: string) => storage.set(key, text),
  });
}
