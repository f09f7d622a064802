// Stands in for container queries and the unit `cqw`, as `browsers/lowerCss.ts` has rewritten them.
// The usual polyfill writes inline styles, which the content security policy forbids.

const selectors = new Set<string>();
const queries = new Set<string>();
const readSheets = new WeakSet<CSSStyleSheet>();
const watched = new Set<Element>();

const sizes = new ResizeObserver((entries) => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // A change of size from within this callback would be reported as an error.
  requestAnimationFrame(() => {
    for (const { target, contentRect } of entries)
      describe(target as HTMLElement, contentRect, rem);
  });
});

function describe(container: HTMLElement, box: DOMRectReadOnly, rem: number): void {
  const fits = [...queries].filter((query) => {
    const [bound, side, length] = query.split("_");
    const excess = box[side as "width" | "height"] - Number(length) * rem;
    return bound === "min" ? excess >= 0 : excess <= 0;
  });
  const ofItsKind = getComputedStyle(container).getPropertyValue("--container").trim() === "size";
  container.dataset.fits = fits.filter((query) => ofItsKind || query.includes("width")).join(" ");
  container.style.setProperty("--cqw", `${box.width / 100}px`);
}

function read(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      if (rule.style.getPropertyValue("--container")) selectors.add(rule.selectorText);
      for (const [query] of rule.selectorText.matchAll(/m(in|ax)_(width|height)_[\d.]+/g)) {
        queries.add(query);
      }
    } else if (rule instanceof CSSGroupingRule) read(rule.cssRules);
  }
}

function findContainers(): void {
  for (const sheet of document.styleSheets) {
    if (!readSheets.has(sheet)) read(sheet.cssRules);
    readSheets.add(sheet);
  }
  for (const container of watched) {
    if (container.isConnected) continue;
    watched.delete(container);
    sizes.unobserve(container);
  }
  for (const selector of selectors) {
    for (const container of document.querySelectorAll(selector)) {
      if (!watched.has(container)) sizes.observe(container);
      watched.add(container);
    }
  }
}

// Its content can prop a container open, so in a narrower window each is measured afresh.
let windowWidth = innerWidth;
addEventListener("resize", () => {
  for (const container of innerWidth < windowWidth ? watched : []) {
    (container as HTMLElement).style.setProperty("--cqw", "0px");
    sizes.unobserve(container);
    sizes.observe(container);
  }
  windowWidth = innerWidth;
});

new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });

export {};
