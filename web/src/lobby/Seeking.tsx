import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t as app } from "../app/text";
import { formatClock } from "../i18n/format";
import { LiveSocket } from "../net/liveSocket";
import { newId } from "../net/newId";
import { problemText } from "../net/problem";
import { t as net } from "../net/text";
import type { QuickGameView, SeekMessage } from "../net/wire";
import { site } from "../status/site";
import { useCreateTable } from "../tables/create";
import { GAMES } from "../tables/games";
import { tableFor } from "../tables/setup/plan";
import { quickPlan } from "../tables/setup/quick";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { playSound } from "../ui/sound";
import { HoppingTiles } from "../ui/states";
import { t as common } from "../ui/text";
import { toast } from "../ui/toast";
import { useDelayed } from "../ui/useDelayed";
import { useSteady } from "../ui/useSteady";
import { useTick } from "../ui/useTick";
import { t } from "./text";

/** The server settles an offer well within this. */
const OFFER_MS = 6000;

/** Waits for an opponent for as long as it is drawn. */
export function Seeking({ sought, onClose }: { sought: QuickGameView; onClose: () => void }) {
  const { route } = useLocation();
  const [create, busy] = useCreateTable();
  const { game, minutes, overtime_minutes } = sought.pool;
  // Once an offer is answered the game may start, and to leave then would be to lose it unseen.
  const [isOffered, setOffered] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const wantsOut = useRef(false);
  const cancel = () => {
    if (!isOffered) return onClose();
    wantsOut.current = true;
    setLeaving(true);
  };
  useDelayed(() => isLeaving && onClose(), OFFER_MS, [isLeaving]);

  const socket = useMemo(() => {
    const hear = ({ stage, table, problem }: SeekMessage) => {
      if (wantsOut.current && stage !== "accepted" && stage !== "paired") return onClose();
      setOffered(stage === "offered" || stage === "accepted" || stage === "paired");
      // The answer shows that this browser is still here.
      if (stage === "offered" && table) live.send(table);
      if (stage === "paired") {
        playSound("turn");
        toast(t("found"), "good");
        route(`/t/${table}`);
      } else if (stage === "replaced" || (problem && problem.code !== "try_again")) {
        toast(problem ? problemText(problem) : t("replaced"), "bad");
        onClose();
      }
    };
    const live: LiveSocket<SeekMessage, string> = new LiveSocket(
      `/lobby/seek/${sought.name}/${newId()}`,
      { onOpen: () => {}, onMessage: hear, onHeartbeat: () => live.send("") },
    );
    return live;
  }, []);
  useEffect(() => {
    GAMES[game].Screen.preload();
    return () => socket.close();
  }, []);

  const playComputer = async () => {
    socket.close();
    const plan = quickPlan(game, sought.language, site.value);
    const scrabble = { ...plan.scrabble, clock: { minutes, overtime_minutes } };
    await create(
      tableFor({ ...plan, scrabble, dabble: { ...plan.dabble, seconds: 60 * minutes } }),
    );
    onClose();
  };
  const isSteady = useSteady("seeking");
  const actions = (
    <>
      <Button autofocus disabled={isLeaving} onClick={cancel}>
        {common("cancel")}
      </Button>
      <Button icon="bot" disabled={busy || isOffered || !isSteady} onClick={playComputer}>
        {t("computer")}
      </Button>
    </>
  );
  const isLost = socket.state.value === "lost" && !busy;
  return (
    <Dialog title={t("seeking")} actions={actions} onClose={cancel}>
      <div class="page-state lobby-seeking">
        <HoppingTiles />
        <Waited />
        <b>{`${app(`game.${game}`)} · ${t("minutes", { minutes })} ${t(`per.${game}`)}`}</b>
        <p class="muted" role="status">
          {isLost ? net("reconnecting") : t(isOffered ? "seeking.offered" : "seeking.text")}
        </p>
      </div>
    </Dialog>
  );
}

function Waited() {
  const [since] = useState(() => performance.now());
  useTick(500);
  const seconds = Math.floor((performance.now() - since) / 1000);
  return (
    <span class="lobby-waited digits" role="timer">
      {formatClock(seconds)}
    </span>
  );
}
