import { useEffect, useState } from "preact/hooks";
import { ensureUser } from "../../app/name";
import { ROW_LENGTHS } from "../../dabble/rack/rows";
import { t as home } from "../../home/text";
import { api } from "../../net/api";
import { isClosedForPlay, showError } from "../../net/problem";
import { Loaded, useApi } from "../../net/useApi";
import type { DailyRack } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Heading, useTitle } from "../../ui/Page";
import { Tile } from "../../ui/Tile";
import { useOneAtATime } from "../../ui/useOneAtATime";
import { tileLanguageFor } from "../../words/languages";
import { TileLanguage } from "../../words/TileLanguage";
import { dayName, localDay } from "./day";
import { Finished, Streaks } from "./Finished";
import { Solving } from "./Solving";
import { t } from "./text";
import "../../dabble/dabble.css";
import "./daily.css";

export default function DailyPage({ query }: { query: Record<string, string> }) {
  const [day, setDay] = useState(localDay);
  const [chosen, setChosen] = useState(query.words);
  const words = tileLanguageFor("dabble", chosen);
  const path = `/dabble/daily/${words}/${day}`;
  const choose = (code: string) => {
    // In the address, so that a reload comes back to the same rack.
    history.replaceState(null, "", `?words=${code}`);
    setChosen(code);
  };
  useTitle(home("entry.daily"));
  return (
    <div class="dabble daily">
      <Heading class="daily-heading">
        {home("entry.daily")} <span class="muted">{dayName(day)}</span>
      </Heading>
      <Day key={day} {...{ path, day, words }} onWords={choose} onDay={setDay} />
    </div>
  );
}

interface DayProps {
  path: string;
  day: string;
  words: string;
  onWords: (words: string) => void;
  onDay: (day: string) => void;
}

function Day({ path, day, words, onWords, onDay }: DayProps) {
  const fetched = useApi<DailyRack>(path);
  const [changed, setChanged] = useState<{ path: string; daily: DailyRack }>();
  const opened = isClosedForPlay(fetched.error) ? undefined : fetched.data;
  const daily = changed?.path === path ? changed.daily : opened;
  const update = (next: DailyRack) =>
    setChanged((old) =>
      old?.path === path && isStale(next, old.daily) ? old : { path, daily: next },
    );
  const playing = daily?.status === "playing";
  useEffect(() => {
    // A tab left open overnight moves on to the new day, but never from under a player's hands.
    const timer = setInterval(() => playing || onDay(localDay()), 5000);
    return () => clearInterval(timer);
  }, [playing]);
  return (
    <>
      <Loaded from={{ ...fetched, data: daily }}>
        {(shown) => {
          if (!shown.hand)
            return (
              <Invitation path={path} daily={shown} onStart={update} onClosed={fetched.reload} />
            );
          const props = { path, daily: shown, hand: shown.hand };
          return playing ? (
            <Solving {...props} onChange={update} />
          ) : (
            <Finished {...props} day={day} />
          );
        }}
      </Loaded>
      {!playing && (
        <div class="daily-language">
          <TileLanguage game="dabble" value={words} onChange={onWords} />
        </div>
      )}
    </>
  );
}

/** Answers can overtake each other. */
function isStale(next: DailyRack, shown: DailyRack): boolean {
  if (next.status !== "playing") return false;
  return (
    shown.status !== "playing" || (next.hand?.draft_number ?? 0) < (shown.hand?.draft_number ?? 0)
  );
}

interface InvitationProps {
  path: string;
  daily: DailyRack;
  onStart: (daily: DailyRack) => void;
  /** A game of the player's has closed the page since it was fetched. */
  onClosed: () => void;
}

function Invitation({ path, daily, onStart, onClosed }: InvitationProps) {
  const [run, busy] = useOneAtATime();
  const begin = () => ensureUser().then(() => api<DailyRack>(path, "POST"));
  const refused = (error: unknown) => (isClosedForPlay(error) ? onClosed() : showError(error));
  const start = () => run(() => begin().then(onStart, refused));
  return (
    <div class="stack dabble-panel">
      <p>{t("lead")}</p>
      <div class="dabble-cloth">
        <div class="staircase">
          {ROW_LENGTHS.map((length) => (
            <span key={length} class="tile-word">
              {Array.from({ length }, (_, slot) => (
                <Tile key={slot} tile="?" tone="back" />
              ))}
            </span>
          ))}
        </div>
      </div>
      <p class="small muted">{t("rules")}</p>
      <Button kind="primary" size="large" disabled={busy} onClick={start}>
        {t("start")}
      </Button>
      {daily.days_solved > 0 && <Streaks daily={daily} />}
    </div>
  );
}
