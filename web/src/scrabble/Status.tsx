import { useEffect, useState } from "preact/hooks";
import type { Hand } from "../board/hand";
import { TYPING_REST_MS } from "../board/speech";
import { describePreview } from "../board/wording";
import { formatClock, formatList } from "../i18n/format";
import { api } from "../net/api";
import type { WordCheck } from "../net/wire";
import { useAnnounced } from "../ui/announce";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useTick } from "../ui/useTick";
import { type Game, isMyTurn } from "./game";
import { tellLine, tellTurn } from "./story";
import { t } from "./text";

const CHECK_DELAY_MS = 250;
const COUNTDOWN_SECONDS = 60;

/** One line above the rack: the tiles being laid, or else the last turn and who is next. */
export function Status({ game, hand, hint }: { game: Game; hand: Hand; hint: string | null }) {
  const { view, now } = game;
  const preview = hand.preview.value;
  const { validation, hide_preview } = view.options;
  const mayCheck = validation === "automatic" && !hide_preview && !preview.flaw;
  const invalid = useInvalid(game.table.id, mayCheck ? preview.words.map(({ word }) => word) : []);
  const acceptIn = (view.open_play?.accept_by ?? Number.POSITIVE_INFINITY) - now();
  useTick(500, acceptIn !== Number.POSITIVE_INFINITY);

  const laying = invalid?.length
    ? t("refusal.invalid_words", { words: formatList(invalid) })
    : describePreview(preview, hide_preview);
  useAnnounced(preview.flaw === "empty" ? null : laying, TYPING_REST_MS);

  if (preview.flaw === "empty") {
    const last = view.history.at(-1);
    const news = last ? tellLine(game, last) : isMyTurn(view) && t("turn.first");
    return (
      <p class="status">
        <span>{hint ?? news}</span>
        {!hint && <b class={classes(isMyTurn(view) && "status-yours")}>{tellTurn(game)}</b>}
        {acceptIn <= COUNTDOWN_SECONDS && <b class="digits">{formatClock(acceptIn)}</b>}
      </p>
    );
  }
  const valid = invalid?.length === 0;
  return (
    <p class={classes("status", invalid && (valid ? "status-valid" : "status-invalid"))}>
      {valid && <Icon name="check" />}
      <span>{laying}</span>
    </p>
  );
}

/** Those of the words that the list lacks, once the tiles have lain still for a moment. */
function useInvalid(tableId: string, words: string[]): readonly string[] | undefined {
  const query = new URLSearchParams(words.map((word) => ["word", word])).toString();
  const [answer, setAnswer] = useState<{ query: string } & WordCheck>();
  useEffect(() => {
    if (!query) return;
    const ask = () =>
      api<WordCheck>(`/tables/${tableId}/check?${query}`).then(
        (check) => setAnswer({ ...check, query }),
        // Submit gives the real verdict.
        () => {},
      );
    const timer = setTimeout(ask, CHECK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [query]);
  return answer?.query === query ? answer.invalid : undefined;
}
