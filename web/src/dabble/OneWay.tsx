import type { DabbleOneWay } from "../net/wire";
import type { Dictionary } from "../ui/Definition";
import { ROW_LENGTHS } from "./rack/rows";
import { t } from "./text";
import { EmptyRow, Unused, WordLine } from "./WordLine";

/** How the player's own tiles could have made five words. */
export function OneWay({ way, dictionary }: { way: DabbleOneWay; dictionary: Dictionary }) {
  return (
    <>
      <p class="small muted">{t(way.complete ? "oneWay.text" : "oneWay.impossible")}</p>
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
                <span class="badge">{t(word.kept ? "oneWay.kept" : "oneWay.rare")}</span>
              )}
            </WordLine>
          );
        })}
      </ul>
      {way.unused.length > 0 && <Unused tiles={way.unused} value={way.unused_value} />}
    </>
  );
}
