import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { GAME_NAMES, type GameName, isGame } from "../tables/games";
import { Choice } from "../ui/fields";
import { t } from "./text";
import "./ratings.css";

/** The game that the page's address names. */
export function useGame(): GameName {
  const { game = "" } = useLocation().query;
  return isGame(game) ? game : "scrabble";
}

export function GameTabs() {
  const { path, route } = useLocation();
  return (
    <div class="game-tabs">
      <Choice
        label={t("game")}
        value={useGame()}
        options={GAME_NAMES.map((value) => ({ value, label: app(`game.${value}`) }))}
        onChange={(game) => route(`${path}?game=${game}`, true)}
      />
    </div>
  );
}
