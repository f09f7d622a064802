import { useEffect, useRef } from "preact/hooks";
import type { DabbleView } from "../net/wire";
import { wasAway } from "../tables/absence";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { toast } from "../ui/toast";
import { dialogIsOpen } from "../ui/topLayer";
import { type DabbleProps, isPlaying } from "./props";
import { t } from "./text";
import { awardText, tellScores } from "./wording";

/** Tells a screen reader what the others do, and what each round comes to. */
export function useCommentary({ table, view, names }: DabbleProps): void {
  const before = useRef(view);
  useEffect(() => {
    const old = before.current;
    before.current = view;
    const lines = [
      ...news(old, { table, view, names }),
      ...toDoubt(old, view, names),
      ...verdicts(old, view, names),
      ...points(old, view, names),
    ];
    if (lines.length) announce(lines.join(" "));
    if (old.phase === view.phase) return;
    // A dialog hides the table, and among people the clock does not wait for it.
    if (dialogIsOpen.peek() && isPlaying(view) && view.ends_at !== null)
      toast(t("behindDialog", { phase: view.phase }));
    if (view.phase === "arrange") playSound("turn");
    if (view.result?.ranks[view.seat ?? -1] === 1) playSound("win");
  }, [view]);
}

function* news(old: DabbleView, game: Pick<DabbleProps, "table" | "view" | "names">) {
  const { table, view, names } = game;
  for (const [seat, player] of view.players.entries()) {
    const was = old.players[seat];
    const name = names[seat] ?? "";
    if (seat === view.seat) continue;
    if (player.standing === "resigned" && was?.standing !== "resigned")
      yield t("say.resigned", { name, away: wasAway(table, seat) });
    else if (view.phase === "arrange" && player.done && !was?.done) yield t("say.done", { name });
  }
}

/** The time for a challenge is too short to go looking for the words. */
function* toDoubt(old: DabbleView, view: DabbleView, names: readonly string[]) {
  const begins = view.phase === "challenge" && old.phase !== "challenge";
  if (!begins || view.options.validation !== "challenge") return;
  for (const { seat, words } of view.reveal?.hands ?? []) {
    const open = words.filter(({ status }) => status === "unchecked").map(({ text }) => text);
    if (seat !== view.seat && open.length) yield `${names[seat]}: ${open.join(", ")}.`;
  }
}

function* verdicts(old: DabbleView, view: DabbleView, names: readonly string[]) {
  if (old.phase !== "challenge" || view.phase !== "challenge") return;
  for (const { seat, words } of view.reveal?.hands ?? []) {
    const was = old.reveal?.hands.find((hand) => hand.seat === seat)?.words;
    const name = names[seat] ?? "";
    for (const [index, { status, text, row }] of words.entries()) {
      if (status !== was?.[index]?.status) yield t("say.challenged", { word: text, status, name });
      const claim = ({ reveal }: DabbleView) =>
        reveal?.claims.find((made) => made.seat === seat && made.row === row)?.status;
      const claimed = claim(view);
      if (claimed && claimed !== claim(old))
        yield t("say.claim", { word: text, status: claimed, name });
    }
  }
}

function* points(old: DabbleView, view: DabbleView, names: readonly string[]) {
  const { reveal } = view;
  if (!reveal?.ending || (old.reveal?.ending && old.reveal.round === reveal.round)) return;
  for (const award of reveal.awards) {
    yield t("say.award", {
      name: names[award.seat] ?? "",
      points: award.points,
      why: awardText(award, reveal, names),
    });
  }
  if (reveal.awards.length) yield tellScores(view, names);
}
