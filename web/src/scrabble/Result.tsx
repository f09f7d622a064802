import { useEffect, useId, useRef } from "preact/hooks";
import { formatPoints, formatSigned } from "../i18n/format";
import type { ScrabbleFinalScore, ScrabblePlayer, ScrabbleResult } from "../net/wire";
import { LinkButton } from "../ui/Button";
import { playSound } from "../ui/sound";
import { TileWord } from "../ui/Tile";
import type { Game } from "./game";
import { tellEnding, tellWinner } from "./story";
import { t } from "./text";
import "./result.css";

/** Who won, and the arithmetic behind it. */
export function Result({ game, result }: { game: Game; result: ScrabbleResult }) {
  const { table, view, names } = game;
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    if (view.seat !== null && result.scores[view.seat]?.rank === 1) playSound("win");
  }, []);
  const ranked = [...result.scores.entries()].sort(([, a], [, b]) => a.rank - b.rank);
  const shown = {
    rack: result.ending === "went_out" || result.ending === "scoreless",
    penalty: result.scores.some(({ penalty }) => penalty > 0),
  };
  return (
    <section class="stage-panel result" aria-labelledby={id}>
      <h2 id={id} ref={heading} tabIndex={-1}>
        {tellWinner(game, result)}
      </h2>
      <p class="small muted">{tellEnding(game, result)}</p>
      <table class="digits">
        <thead>
          <tr>
            <th scope="col">{t("end.player")}</th>
            {(shown.rack || shown.penalty) && <th scope="col">{t("end.before")}</th>}
            {shown.rack && <th scope="col">{t("end.rack")}</th>}
            {shown.penalty && <th scope="col">{t("end.penalty")}</th>}
            <th scope="col">{t("end.total")}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(([seat, score]) => (
            <Sum
              key={seat}
              name={names[seat] ?? ""}
              departed={view.players[seat]?.departed}
              score={score}
              shown={shown}
            />
          ))}
        </tbody>
      </table>
      {game.afterGame}
      <LinkButton
        kind="quiet"
        size="small"
        href={`/api/tables/${table.id}/record.gcg?portable=true`}
        download
        icon="download"
      >
        {t("end.download")}
      </LinkButton>
    </section>
  );
}

function Sum({
  name,
  departed,
  score,
  shown,
}: {
  name: string;
  departed?: ScrabblePlayer["departed"];
  score: ScrabbleFinalScore;
  shown: { rack: boolean; penalty: boolean };
}) {
  return (
    <>
      <tr>
        <th scope="row">
          <bdi>{name}</bdi>
          {departed && <small class="result-departed">{t(`line.${departed}`)}</small>}
        </th>
        {(shown.rack || shown.penalty) && <td>{formatPoints(score.before)}</td>}
        {shown.rack && <td>{formatSigned(score.rack_points)}</td>}
        {shown.penalty && (
          <td class={score.penalty ? "result-penalty" : undefined}>
            {formatSigned(-score.penalty)}
          </td>
        )}
        <td class="result-total">{formatPoints(score.total)}</td>
      </tr>
      {shown.rack && score.rack.length > 0 && (
        <tr class="result-rack">
          <td colSpan={shown.penalty ? 5 : 4}>
            <TileWord tiles={score.rack} loose />
          </td>
        </tr>
      )}
    </>
  );
}
