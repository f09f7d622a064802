/** A tile is a string, in either game: "A", "RR", "?" for a blank, or lower case for a played blank. */

export const BLANK = "?";

export const isPlayedBlank = (tile: string) => tile !== tile.toUpperCase();

/** The tile as it was on the rack: a played blank is a blank again. */
export const asHeld = (tile: string) => (isPlayedBlank(tile) ? BLANK : tile);
