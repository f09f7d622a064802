import { Icon } from "../../ui/Icon";

export function GameLink({ href, name, detail }: { href: string; name: string; detail: string }) {
  return (
    <a href={href}>
      <Icon name="chart" />
      <b>{name}</b>
      <span class="small muted">{detail}</span>
    </a>
  );
}

export function scoreLine(names: readonly string[], scores: readonly number[]): string {
  return names.map((name, player) => `${name}\u00a0${scores[player] ?? ""}`).join(" · ");
}
