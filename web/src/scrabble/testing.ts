/** A stand-in for the server's side of a game, for tests. The page plays seat 0. */

import type { Placement } from "../board/grid";
import type { FakeServer } from "../net/testing";
import type { Command, ScrabbleAction } from "../net/wire";
import { asHeld } from "../words/tiles";

const TILES = [..."AAEEIOSTRN??"];
const SIZE = 15;

/** It keeps turns, tiles and ids as the real one does, and leaves words and scores to chance. */
export class FakeGame implements FakeServer {
  cells = Array<string>(SIZE * SIZE).fill("");
  rack: string[];
  turn: number | null = 0;
  decision = 0;
  paused = false;
  awaitsAcceptance = false;
  private lastPlay: { rack: string[]; cells: string[] } | null = null;
  private readonly ids = new Set<string>();

  constructor(
    private readonly random: () => number,
    private readonly onTaken: (action: ScrabbleAction) => void,
  ) {
    this.rack = this.draw(7);
  }

  view() {
    const { cells, rack, turn, decision, paused } = this;
    const open_play = this.awaitsAcceptance ? { accept_by: 60 } : null;
    const held = turn === null ? [] : [...rack];
    const view = { seat: 0, squares: [...cells], rack: held, turn, decision, open_play };
    return { type: "table", now: 0, table: { status: "running", paused, decision, view } };
  }

  take(command: Command): string | null {
    if (command.type !== "act" || this.ids.has(command.id)) return null;
    const action = command.action as unknown as ScrabbleAction;
    if (this.random() < 0.1) return "try_again";
    if (this.turn === null) return "game_over";
    if (action.type !== "resign") {
      if (this.paused) return "paused";
      if (command.decision !== this.decision) return "too_late";
      if (this.turn !== 0) return "not_your_turn";
    }
    if (action.type === "place" && this.random() < 0.2) return "invalid_words";
    this.ids.add(command.id);
    this.onTaken(action);
    this.apply(action);
    return null;
  }

  opponentPlays(squares: number[]): void {
    for (const square of squares) this.cells[square] ||= "X";
    this.awaitsAcceptance = this.random() < 0.03;
    this.lastPlay = null;
    this.ask(0);
  }

  /** False if there is no play to challenge. */
  opponentChallengesOff(): boolean {
    if (!this.lastPlay) return false;
    Object.assign(this, this.lastPlay, { lastPlay: null });
    this.ask(1);
    return true;
  }

  /** As when the same player skips on another device. */
  skipElsewhere(): void {
    this.ask(1);
  }

  timeOut(): void {
    this.ask(null);
  }

  private apply(action: ScrabbleAction): void {
    if (action.type === "place") {
      this.lastPlay = { rack: [...this.rack], cells: [...this.cells] };
      for (const { square, tile } of placementsIn(action)) {
        if (this.cells[square]) throw new Error(`A tile was sent for the taken square ${square}`);
        this.cells[square] = tile;
      }
      this.replace(action.placements.map(({ tile }) => asHeld(tile)));
    } else if (action.type === "swap") this.replace(action.tiles);
    if (action.type === "resign" || this.awaitsAcceptance) this.ask(null);
    else this.ask(action.type === "challenge" ? 0 : 1);
  }

  private replace(tiles: readonly string[]): void {
    for (const tile of tiles) {
      if (!this.rack.includes(tile)) throw new Error(`${tile} was sent, and is not on the rack`);
      this.rack.splice(this.rack.indexOf(tile), 1);
    }
    this.rack.push(...this.draw(tiles.length));
  }

  private draw(count: number): string[] {
    const tile = () => TILES[Math.floor(this.random() * TILES.length)] ?? "";
    return Array.from({ length: count }, tile);
  }

  private ask(turn: number | null): void {
    this.turn = turn;
    this.decision += 1;
  }
}

export function placementsIn(action: ScrabbleAction): Placement[] {
  if (action.type !== "place") return [];
  return action.placements.map(({ row, column, tile }) => ({ square: row * SIZE + column, tile }));
}
