import postcss from "postcss";
import { expect, test } from "vitest";
import { lowerCss } from "./lowerCss.ts";

function lowered(styles: string): string {
  return postcss(lowerCss).process(styles, { from: "a.css" }).css.replace(/\s+/g, " ");
}

test("a rule outweighs those of a lower layer, though they are in different files", () => {
  const weight = (styles: string) => lowered(styles).split("#\\#").length - 1;
  const files = ["@layer base { a { top: 0 } }", "@layer ui { a { top: 0 } }", "a { top: 0 }"];
  expect(files.map(weight)).toEqual([0, 1, 2]);
});

test(":has gets a twin in the form that its polyfill looks for", () => {
  expect(lowered("a:has(> b) { top: 0 }")).toMatch(/^ ?\.js-has-pseudo \[csstools-has-/);
});

test("units, container queries and transforms get their stand-ins", () => {
  expect(lowered("a { top: -4cqw }")).toContain("calc(-4 * var(--cqw, 1cqw))");
  expect(lowered("@container (min-width: 28rem) { a::before { top: 0 } }")).toContain(
    'a:where([data-fits~="min_width_28"] *)',
  );
  expect(lowered("a { rotate: 4deg; translate: 0 1px }")).toContain(
    "transform: translate(0, 1px) rotate(4deg)",
  );
  expect(() => lowered("@container side (width > 1px) { a { top: 0 } }")).toThrow("one bound");
});
