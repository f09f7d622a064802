import { useState } from "preact/hooks";
import { language } from "../../i18n/language";
import { QUEUED_MS } from "../../net/api";
import { useApi } from "../../net/useApi";
import type { Puzzle } from "../../net/wire";
import { TileLanguage } from "../../tables/setup/TileLanguage";
import { LinkButton } from "../../ui/Button";
import { storedChoice } from "../../ui/stored";
import { dayName, localDay } from "../dabble/day";
import { Frame, Pending } from "./Frame";
import { Solving } from "./Solving";
import { t } from "./text";

const chosenTiles = storedChoice("puzzle-tiles", ["auto", "en", "es"]);

export default function DailyPuzzlePage() {
  const [day] = useState(localDay);
  // The choice goes with the old puzzle, so the new one's board takes the focus.
  const [switched, setSwitched] = useState(false);
  const tiles = chosenTiles.value === "auto" ? language.value : chosenTiles.value;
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
