import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type ToolbarProps = { label: string; class: string; children: ComponentChildren };

/** A group of buttons that is one stop for Tab, and that the arrow keys walk. */
export function Toolbar({ label, ...group }: ToolbarProps) {
  const ref = useRef<HTMLDivElement>(null);
  const current = useRef<HTMLElement | null>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  const keepOneStop = () => {
    const all = buttons();
    const stop = all.find((button) => button === current.current) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  const onFocusIn = () => {
    current.current = document.activeElement as HTMLElement;
    keepOneStop();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const next = neighbour(buttons(), event.target as HTMLElement, event.key);
    if (next) event.preventDefault();
    next?.focus();
  };
  return <div {...group} {...{ ref, onFocusIn, onKeyDown }} role="toolbar" aria-label={label} />;
}

function neighbour(all: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  const at = all.indexOf(from);
  const inOrder = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 }[key];
  if (inOrder !== undefined) return all[inOrder];
  const direction = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!direction) return undefined;
  const origin = from.getBoundingClientRect();
  const offers = all.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return { button, down: (y - origin.y) * direction, aside: Math.abs(x - origin.x) };
  });
  return offers
    .filter(({ down }) => down > origin.height / 2)
    .toSorted((a, b) => a.down * 10 + a.aside - (b.down * 10 + b.aside))[0]?.button;
}
