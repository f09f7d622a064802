import { useState } from "preact/hooks";
import { QUEUED_MS } from "../../net/api";
import { useApi } from "../../net/useApi";
import type { Puzzle } from "../../net/wire";
import { LinkButton } from "../../ui/Button";
import { stored } from "../../ui/stored";
import { tileLanguageFor } from "../../words/languages";
import { TileLanguage } from "../../words/TileLanguage";
import { dayName, localDay } from "../dabble/day";
import { Frame, Pending } from "./Frame";
import { Solving } from "./Solving";
import { t } from "./text";

const chosenTiles = stored("puzzle-tiles", "", (value) => typeof value === "string");

export default function DailyPuzzlePage() {
  const [day] = useState(localDay);
  // The choice goes with the old puzzle, so the new one's board takes the focus.
  const [switched, setSwitched] = useState(false);
  const tiles = tileLanguageFor("scrabble", chosenTiles.value);
  const fetched = useApi<Puzzle>(`/puzzles/daily/${tiles}/${day}`, QUEUED_MS);
  const puzzle = fetched.data;
  const ending = (
    <>
      <p class="muted">{t("tomorrow")}</p>
      {Boolean(puzzle?.missed_waiting) && (
        <LinkButton kind="primary" href="/puzzles/missed">
          {t("toMissed")}
        </LinkButton>
      )}
    </>
  );
  return (
    <Frame kind="daily">
      {puzzle ? (
        <Solving
          key={puzzle.path}
          first={puzzle}
          heading={dayName(day)}
          ending={ending}
          focus={switched}
        >
          <TileLanguage
            game="scrabble"
            value={tiles}
            onChange={(chosen) => {
              chosenTiles.value = chosen;
              setSwitched(true);
            }}
          />
        </Solving>
      ) : (
        <Pending error={fetched.error} onRetry={fetched.reload} />
      )}
    </Frame>
  );
}
