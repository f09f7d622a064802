/** Loads what this browser lacks. Nothing may use a polyfilled method before it resolves. */
export function helpOlderBrowser(): Promise<unknown> {
  return Promise.all([
    "toSorted" in [] || import("./methods"),
    CSS.supports("selector(:has(*))") || import("./has"),
    CSS.supports("height: 1dvh") || import("./viewport"),
    CSS.supports("container-type: size") || import("./containers"),
  ]);
}
