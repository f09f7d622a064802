/** Plays badly at random, through the real hand, mover and connection, over a network that fails. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableConnection } from "../net/tableConnection";
import { FakeNetwork, fakeBrowser, restoreBrowser, seeded } from "../net/testing";
import type { ScrabbleAction, ScrabbleTable, ScrabbleView } from "../net/wire";
import { fakeStorage } from "../ui/testing";
import { asHeld, BLANK } from "../words/tiles";
import { isMyTurn } from "./game";
import { Hand } from "./hand/hand";
import { keepHand, keptHand } from "./hand/keeping";
import { Mover } from "./mover";
import { settingOf } from "./rules/testing";
import { FakeGame, placementsIn } from "./testing";

const GAMES = 60;
const STEPS = 400;
const EMPTY = settingOf("");
/** Everything happens around the star, so that tiles get in each other's way. */
const SQUARES = [5, 6, 7, 8, 9].flatMap((row) => [5, 6, 7, 8, 9].map((at) => row * 15 + at));

/** What the screen's hooks do, without the drawing. */
class Page {
  readonly connection = new TableConnection("abc");
  seat: { hand: Hand; mover: Mover; view: ScrabbleView } | undefined;

  /** A page draws a little after a view comes, so taps can fall in between. */
  draw(): void {
    const table = this.connection.table.value as ScrabbleTable | null;
    if (!table?.view) return;
    const { view, paused, decision } = table;
    const setting = { ...EMPTY, cells: view.squares, tiles: view.rack };
    const send = async (action: ScrabbleAction) =>
      !(await this.connection.request({ type: "act", decision, action: { ...action } }));
    const hand = this.seat?.hand ?? new Hand(setting, keptHand("abc"));
    const mover = this.seat?.mover ?? new Mover(hand, { view, paused, send });
    if (!this.seat) hand.state.subscribe(() => keepHand("abc", hand.arrangement));
    hand.follow(setting);
    mover.follow({ view, paused, send });
    this.seat = { hand, mover, view };
  }
}

function checkTiles(hand: Hand, view: ScrabbleView): void {
  const { rack, laid } = hand.state.value;
  const home = rack.filter(({ id }) => !laid.some((tile) => tile.id === id));
  const shown = [...home, ...laid].map(({ tile }) => asHeld(tile));
  const seen = laid.filter(({ square }) => !view.squares[square]);
  expect({
    tiles: shown.sort(),
    ids: new Set(rack.map(({ id }) => id)).size,
    squaresInSight: new Set(seen.map(({ square }) => square)).size,
    unnamed: laid.filter(({ tile }) => tile === BLANK).length,
  }).toEqual({
    tiles: view.rack.toSorted(),
    ids: rack.length,
    squaresInSight: laid.length,
    unnamed: hand.naming.value ? 1 : 0,
  });
}

/** Plays one game, and tells `saw` what happened in it. */
async function playBadly(seed: number, saw: (what: string) => void): Promise<void> {
  const random = seeded(seed);
  vi.spyOn(Math, "random").mockImplementation(random);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T;
  const rarely = (chance: number, act: () => unknown) => () => random() < chance && act();
  let page = new Page();

  const game = new FakeGame(random, (action) => {
    saw(`the server took ${action.type}`);
    expect(action).toEqual(page.seat?.mover.sent.value);
    if (action.type !== "place") return;
    expect(placementsIn(action)).toEqual(page.seat?.hand.placements.value);
  });
  const network = new FakeNetwork(game);

  /** Lets everything arrive that can. */
  const catchUp = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      await vi.advanceTimersByTimeAsync(1000);
      network.connect();
      while (network.carryToServer() || network.carryToPage()) await Promise.resolve();
      page.draw();
    }
  };
  const reload = async () => {
    const before = page.seat;
    network.cut(false);
    page.connection.close();
    page = new Page();
    await catchUp(1);
    if (before?.view.decision !== game.decision) return;
    if (before.hand.placements.value.length > 0) saw("a reload with tiles laid");
    expect(page.seat?.hand.arrangement).toEqual(before.hand.arrangement);
  };

  const tap = ({ hand, mover, view }: NonNullable<Page["seat"]>) => {
    const { rack, laid } = hand.state.value;
    // The picker is modal.
    if (hand.naming.value) return random() < 0.4 && hand.nameBlank(pick(["Z", "Q", null]));
    if (mover.sent.value && laid.length > 0) saw("a tap while a play was on its way");
    const answer = (action: ScrabbleAction) => isMyTurn(view) && void mover.send(action);
    // A dragged tile may have left the rack since the drag began.
    const dragged = pick(rack).id - pick([0, 0, 1]);
    pick([
      () => hand.tapTile(pick(rack).id),
      () => hand.tapSquare(pick(SQUARES)),
      () => hand.release(dragged, pick([{ square: pick(SQUARES) }, { slot: 3 }, null])),
      () => hand.type(pick([..."aeist"]), random() < 0.2),
      () => pick([hand.backspace, hand.recall, hand.shuffle, hand.sort, () => hand.typeBlank()])(),
      () => {
        hand.recall();
        hand.tapSquare(view.squares[EMPTY.grid.star] ? pick(SQUARES) : EMPTY.grid.star);
        for (const { id, tile } of rack.slice(0, 3)) if (tile !== BLANK) hand.tapTile(id);
      },
      () => void mover.submit(),
      () => void mover.submit(),
      () => void Promise.all([mover.submit(), mover.submit()]),
      rarely(0.1, () => answer({ type: "swap", tiles: [pick(rack).tile] })),
      rarely(0.1, () => answer({ type: pick(["skip", "accept"] as const) })),
      rarely(0.1, () => answer({ type: "challenge", words: [] })),
      rarely(0.01, () => void mover.send({ type: "resign" })),
    ])();
  };
  const happenAtTheTable = () => {
    const blank = page.seat?.hand.naming.value;
    if (random() < 0.01) game.timeOut();
    else if (game.paused || random() < 0.03) game.paused = !game.paused;
    else if (game.turn === 0) rarely(0.05, () => game.skipElsewhere())();
    else if (random() < 0.3 && game.opponentChallengesOff()) saw("a play challenged off");
    else {
      if (blank) saw("a blank covered under its picker");
      game.opponentPlays([EMPTY.grid.star, blank?.square ?? pick(SQUARES)]);
    }
    if (game.turn === null) saw("a timeout");
    network.showTable();
  };

  for (let step = 0; step < STEPS && game.turn !== null; step++) {
    const { seat } = page;
    if (seat && random() < 0.5) tap(seat);
    else {
      await pick<() => unknown>([
        () => network.carryToServer(),
        () => network.carryToPage(),
        () => network.connect(),
        () => page.draw(),
        () => vi.advanceTimersByTimeAsync(pick([10, 500, 9000])),
        () => catchUp(1),
        happenAtTheTable,
        rarely(0.3, () => network.cut(random() < 0.5)),
        rarely(0.1, reload),
      ])();
    }
    if (page.seat) checkTiles(page.seat.hand, page.seat.view);
  }

  // Once the network is back, nothing is left waiting, and the page shows the game as it is.
  await catchUp(45);
  expect([page.seat?.mover.sent.value, page.seat?.view]).toEqual([null, game.view().table.view]);
  if (page.seat) checkTiles(page.seat.hand, page.seat.view);
  page.connection.close();
}

beforeEach(fakeBrowser);
afterEach(restoreBrowser);

test("each tile is in one place, and the server takes only the move shown as sent", async () => {
  const counts: Record<string, number> = {};
  for (let seed = 0; seed < GAMES; seed++) {
    fakeStorage();
    await playBadly(seed, (what) => {
      counts[what] = (counts[what] ?? 0) + 1;
    }).catch((error) => {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    });
  }
  expect(Object.keys(counts).sort()).toEqual([
    "a blank covered under its picker",
    "a play challenged off",
    "a reload with tiles laid",
    "a tap while a play was on its way",
    "a timeout",
    ...["accept", "challenge", "place", "resign", "skip", "swap"].map(
      (type) => `the server took ${type}`,
    ),
  ]);
});
