import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tooNewInScript, tooNewInStyles } from "./tooNew.ts";

const CLIENT = new URL("../../src/tilehouse/site/client/", import.meta.url);

test("the built client, with its dependencies, needs nothing that the oldest browsers lack", () => {
  const names = readdirSync(CLIENT, { recursive: true, encoding: "utf8" });
  // Polyfills name new things only to see whether they are there.
  const checked = names.filter((name) => /\.(js|css)$/.test(name) && !/\/methods-/.test(name));
  const found = checked.flatMap((name) => {
    const check = name.endsWith(".js") ? tooNewInScript : tooNewInStyles;
    return check(readFileSync(new URL(name, CLIENT), "utf8")).map((what) => `${name}: ${what}`);
  });
  expect(checked.length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});

test.each([
  ["structuredClone(a)", "structuredClone"],
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["a.isSubsetOf(b)", "isSubsetOf"],
  ["a.showPopover()", "showPopover"],
  ["a.requestSubmit()", "requestSubmit"],
  ["class A { static { b() } }", "static block"],
  ["/(?<!a)b/", "lookbehind"],
  ["RegExp(`(?<=a)b`)", "lookbehind"],
])("%s is found in a script", (script, found) => {
  expect(tooNewInScript(script)).toContain(found);
});

test.each([
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
  ["a { height: 1svh }", "svh"],
  ["a { grid-template-columns: subgrid }", "subgrid"],
  ["a { field-sizing: content }", "field-sizing"],
  ["a:popover-open { top: 0 }", "popover-open"],
  ["a { b { top: 0 } }", "nesting"],
  ["@starting-style { a { top: 0 } }", "starting-style"],
])("%s is found in styles", (styles, found) => {
  expect(tooNewInStyles(styles)).toContain(found);
});
