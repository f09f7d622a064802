/** A Dabble server for tests, as seat 0 meets it. Seat 1 is played by calling its methods. */

import type { FakeServer } from "../net/testing";
import type { Command, DabbleAction, DabbleRow, DabbleView } from "../net/wire";
import { emptyRows, isFull } from "./rack/rows";

const TILES = [..."AAEEIONRST?'", "RR"];
const GRACE = 1;
const SECONDS = { choose: 15, countdown: 3, arrange: 60, challenge: 20, swap: 30 };
const PHASES = Object.keys(SECONDS) as (keyof typeof SECONDS)[];

export const now = () => Date.now() / 1000;

export class FakeTable implements FakeServer {
  phase: keyof typeof SECONDS = "arrange";
  decision = 1;
  paused = false;
  rack: string[];
  rows: DabbleRow[] = emptyRows();
  picked: number[] = [];
  done = false;
  otherDone = false;
  /** Hears each action as it is taken, and each phase just before it ends. */
  onTake: (action: DabbleAction) => void = () => {};
  onEnd: () => void = () => {};
  private round = 1;
  private draftNumber = 0;
  private drawn: number[] = [];
  private endsAt = now() + SECONDS.arrange;
  private pausedAt = 0;
  private readonly applied = new Set<string>();

  constructor(
    private readonly random: () => number,
    private readonly validation: "automatic" | "challenge" = "automatic",
    rack?: string[],
  ) {
    this.rack = rack ?? Array.from({ length: 20 }, () => this.draw());
  }

  get secondsLeft(): number {
    return this.endsAt - now();
  }

  view(): object {
    const { decision, paused, phase, endsAt } = this;
    const player = { standing: "playing", ends_at: phase === "arrange" ? endsAt : null };
    const view = {
      seat: 0,
      decision,
      phase,
      round: this.round,
      ends_at: endsAt,
      can_start_timer: false,
      options: { validation: this.validation },
      tile_set: {
        language: "es",
        kinds: [...new Set([...TILES, ...this.rack])].map((tile) => ({ tile })),
      },
      players: [this.done, this.otherDone].map((done) => ({ ...player, done })),
      hand: {
        rack: this.rack,
        rows: this.rows,
        verdicts: this.rows.map((row) => ({ status: isFull(row) ? "valid" : "open" })),
        draft_number: this.draftNumber,
        returned: this.picked,
        drawn: this.drawn,
      },
    } as DabbleView;
    const message = {
      type: "table",
      now: now(),
      table: { game: "dabble", status: "running", decision, paused, view },
    };
    return JSON.parse(JSON.stringify(message));
  }

  take(command: Command): string | null {
    if (command.type !== "act" || this.applied.has(command.id)) return null;
    if (this.paused) return "paused";
    if (command.decision !== this.decision) return "too_late";
    const action = command.action as unknown as DabbleAction;
    if (action.type === "arrange" || action.type === "pick") {
      if (action.number <= this.draftNumber || (action.type === "pick" && this.done)) return null;
      this.draftNumber = action.number;
    } else {
      if (action.type === "return" && this.done) return "dabble_already_returned";
      this.applied.add(command.id);
    }
    this.onTake(action);
    if (action.type === "arrange") this.rows = action.rows;
    if (action.type === "pick" || action.type === "return") this.picked = action.indexes ?? [];
    if (action.type === "done") this.done = action.done ?? true;
    if (action.type === "return" || action.type === "accept") this.done = true;
    if (action.type === "choose") this.advance();
    else this.settle();
    return null;
  }

  /** Moves on if all are done or the time is over, and says whether it did. */
  settle(): boolean {
    const over = this.secondsLeft <= (this.phase === "arrange" ? -GRACE : 0);
    const moves = !this.paused && (over || (this.done && this.otherDone));
    if (moves) this.advance();
    return moves;
  }

  togglePause(): void {
    this.paused = !this.paused;
    if (this.paused) this.pausedAt = now();
    else this.endsAt += now() - this.pausedAt;
  }

  private advance(): void {
    this.onEnd();
    if (this.phase === "swap") this.swap();
    this.phase = PHASES[(PHASES.indexOf(this.phase) + 1) % PHASES.length] ?? "arrange";
    this.endsAt = now() + SECONDS[this.phase];
    this.decision++;
    this.draftNumber = 0;
    this.done = this.otherDone = false;
  }

  private swap(): void {
    const gone = new Set(this.picked);
    this.rack = this.rack.map((tile, index) => (gone.has(index) ? this.draw() : tile));
    this.rows = this.rows.map(({ slots, marked }) => ({
      slots: slots.map((placed) => (placed && gone.has(placed.index) ? null : placed)),
      marked,
    }));
    this.drawn = this.picked.toSorted((a, b) => a - b);
    this.picked = [];
    this.round++;
  }

  private draw(): string {
    return TILES[Math.floor(this.random() * TILES.length)] ?? "A";
  }
}
