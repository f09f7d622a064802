import type { DabbleOneWay } from "../net/wire";
import type { Dictionary } from "../words/Definition";
import { ROW_LENGTHS } from "./rack/rows";
import { t } from "./text";
import { EmptyRow, Unused, WordLine } from "./WordLine";

interface OneWayProps {
  way: DabbleOneWay;
  dictionary: Dictionary;
  /** For tiles that are not the viewer's own: the first line, and the mark on a word that was made. */
  wording?: { lead: string; kept: string };
}

/** How a player's tiles could have made five words. */
export function OneWay({ way, dictionary, wording }: OneWayProps) {
  const lead = wording?.lead ?? t(way.complete ? "oneWay.text" : "oneWay.impossible");
  const kept = wording?.kept ?? t("oneWay.kept");
  return (
    <>
      <p class="small muted">{lead}</p>
      <ul class="plain-list hand-rows">
        {ROW_LENGTHS.map((length) => {
          const word = way.words.find(({ tiles }) => tiles.length === length);
          if (!word) return <EmptyRow key={length} length={length} />;
          return (
            <WordLine
              key={length}
              tiles={word.tiles}
              tone={word.kept ? undefined : "good"}
              dictionary={dictionary}
              said={word.text}
            >
              {(word.kept || !word.everyday) && (
                <span class="badge">{word.kept ? kept : t("oneWay.rare")}</span>
              )}
            </WordLine>
          );
        })}
      </ul>
      {way.unused.length > 0 && <Unused tiles={way.unused} value={way.unused_value} />}
    </>
  );
}
