/** Sends a seat's moves one at a time, and holds the hand still while one is on its way. */

import { signal } from "@preact/signals";
import type { ScrabbleAction, ScrabbleView } from "../net/wire";
import { awaitsAcceptance, isMyTurn } from "./game";
import type { Hand } from "./hand/hand";
import { toWire } from "./rules/setting";
import { describePreview } from "./rules/wording";
import { t } from "./text";

/** The game as it stands, and the way to answer it. */
export interface GameNow {
  view: ScrabbleView;
  paused: boolean;
  /** Says whether the action was taken. */
  send: (action: ScrabbleAction) => Promise<boolean>;
}

export class Mover {
  /** The move on its way. The server may have it already, so nothing can take its place. */
  readonly sent = signal<ScrabbleAction | null>(null);

  constructor(
    private readonly hand: Hand,
    private game: GameNow,
  ) {
    this.hold(null);
  }

  follow(game: GameNow): void {
    const sent = this.sent.peek();
    const hasMovedOn = game.view.decision !== this.game.view.decision;
    this.game = game;
    // Only a resignation outlasts the turn in which it was sent.
    const isOver = hasMovedOn && sent !== null && sent.type !== "resign";
    this.hold(isOver ? null : sent);
    if (isOver && sent.type !== "challenge") this.hand.recall();
  }

  /** Why the tiles laid cannot be submitted now, if they cannot. */
  obstacle(): string | null {
    const { view } = this.game;
    const preview = this.hand.preview.peek();
    if (!isMyTurn(view)) return t("refusal.not_your_turn");
    if (awaitsAcceptance(view)) return t("refusal.accept_or_challenge");
    if (preview.flaw) return describePreview(preview);
    return this.hand.wasJustDisturbed() ? t("submit.disturbed") : null;
  }

  /** Sends the tiles laid. Says whether they were played, or gives null if nothing was sent. */
  async submit(): Promise<boolean | null> {
    const { naming, setting, placements } = this.hand;
    if (this.obstacle() || naming.peek()) return null;
    return this.send({ type: "place", placements: toWire(setting.peek().grid, placements.peek()) });
  }

  /** Says whether the action was taken, or gives null if another is on its way. */
  async send(action: ScrabbleAction): Promise<boolean | null> {
    if (this.sent.peek()) return null;
    this.hold(action);
    const taken = await this.game.send(action);
    // A turn that was taken is let go by the view that shows it, so no second one can slip between.
    if (this.sent.peek() === action && (!taken || action.type === "resign")) this.hold(null);
    return taken;
  }

  private hold(action: ScrabbleAction | null): void {
    this.sent.value = action;
    this.hand.locked.value = action !== null || this.game.paused;
  }
}
