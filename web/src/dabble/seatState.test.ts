import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { TableConnection } from "../net/tableConnection";
import { FakeNetwork, fakeBrowser, restoreBrowser, seeded } from "../net/testing";
import type { DabbleAction, DabbleHint, DabbleView } from "../net/wire";
import { Toasts } from "../ui/toast";
import { FakeTable, now } from "./fakeTable";
import { placeOf, spell } from "./rack/rows";
import { SETTLE_MS, SeatState } from "./seatState";
import { hintText } from "./useHints";

const TICK_MS = 200;

/** The page's real state and connection, joined as `DabbleScreen` and its timer join them. */
class Page {
  readonly connection = new TableConnection("abc");
  readonly network: FakeNetwork;
  own!: SeatState;
  view!: DabbleView;
  private wasUp = false;

  constructor(readonly server: FakeTable) {
    this.network = new FakeNetwork(server);
    this.connection.table.subscribe((table) => {
      if (table?.game !== "dabble" || !table.view) return;
      const { view, paused, decision } = table;
      const request = (action: DabbleAction, isDraft?: boolean) =>
        this.connection.request({ type: "act", decision, action: { ...action } }, isDraft);
      this.view = view;
      this.own ??= new SeatState({ view, paused, now, request });
      this.own.hear({ view, paused, now, request });
    });
  }

  /** With `online`, the network carries everything at once. */
  async wait(ms: number, online: boolean): Promise<void> {
    for (let left = ms; left > 0; left -= TICK_MS) {
      await vi.advanceTimersByTimeAsync(Math.min(left, TICK_MS));
      const up = this.view?.phase === "arrange" && now() >= (this.view.ends_at ?? Infinity);
      if (up && !this.wasUp) this.own.timeIsUp();
      this.wasUp = up;
      if (this.server.settle()) this.network.showTable();
      if (online) await this.carryAll();
    }
  }

  async carryAll(): Promise<void> {
    this.network.connect();
    do await vi.advanceTimersByTimeAsync(0);
    while (this.network.carryToPage() || this.network.carryToServer());
  }
}

let page: Page;
const toastText = () => Toasts()?.props.children;

async function open(server: FakeTable): Promise<Page> {
  page = new Page(server);
  await page.wait(TICK_MS, true);
  return page;
}

beforeEach(fakeBrowser);
afterEach(() => {
  page?.connection.close();
  vi.runOnlyPendingTimers();
  restoreBrowser();
});

describe("with four words laid", () => {
  const WORDS = ["AT", "CAT", "DOGS", "HORSE", "PLANET"];
  async function typing(text: string, validation: "automatic" | "challenge" = "automatic") {
    await open(new FakeTable(seeded(0), validation, [...WORDS.join("")]));
    page.own.rack.type(`at cat dogs horse ${text}`);
    await page.carryAll();
    return page;
  }

  test("Done lays the fifth, and the round does not end without it", async () => {
    const { own, server } = await typing("planet");
    server.otherDone = true;
    own.sayDone(true);
    await page.carryAll();
    expect([server.phase, server.rows.map(spell)]).toEqual(["challenge", WORDS]);
  });

  test.each(["automatic", "challenge"] as const)("the timer lays the fifth (%s)", async (rule) => {
    const { server } = await typing("planet", rule);
    await page.wait(62_000, true);
    expect([server.phase, server.rows.map(spell)]).toEqual(["challenge", WORDS]);
  });

  test("the timer lets half a word undo no other", async () => {
    const { server } = await typing("plan");
    await page.wait(61_000, true);
    expect(server.rows.map(spell)).toEqual([...WORDS.slice(0, 4), ""]);
    expect(toastText()).toContain("typed PLAN");
  });

  test("the timer lays no half word that a challenge could strike", async () => {
    const { own, server } = await typing("", "challenge");
    own.rack.clear(2);
    own.rack.type("plan");
    await page.wait(61_000, true);
    expect(server.rows.map(spell)[2]).toBe("");
  });

  test.each([
    ["plan", "PLAN is laid"],
    ["planets", "two to six"],
  ])("Done stops at %s, and says why", async (text, told) => {
    const { own, server } = await typing(text);
    own.sayDone(true);
    await page.carryAll();
    expect([server.done, own.rack.text.value]).toEqual([false, ""]);
    expect(toastText()).toContain(told);
  });

  test("Done tapped twice is done, and can be taken back later", async () => {
    const { own, server } = await typing("");
    const tap = () => own.sayDone(!page.view.players[0]?.done);
    tap();
    await page.wait(200, true);
    tap();
    await page.wait(SETTLE_MS, true);
    expect(server.done).toBe(true);
    tap();
    await page.carryAll();
    expect(server.done).toBe(false);
  });

  test("a word that missed the timer for want of a network is reported", async () => {
    const { own, network } = await typing("");
    network.cut(true);
    own.rack.type("planet ");
    await page.wait(62_000, false);
    expect(own.rack.draft.unsaved).toBe(true);
    while (own.rack.draft.unsaved) await page.wait(TICK_MS, true);
    expect(toastText()).toContain("did not reach the server in time");
  });
});

test("a hint says when its letter is a blank, as soon as it names that letter", () => {
  const hint = { kind: "word", tiles: [..."ZeD"], jumbled: [..."DeZ"], take_back: [] as number[] };
  expect([1, 2, 3].map((grade) => hintText(hint as DabbleHint, grade, []))).toEqual([
    "A word of 3 starts with Z.",
    "Make a word of 3 from D E Z. Use a blank as E.",
    "Try ZED. Use a blank as E.",
  ]);
  expect(hintText({ ...hint, tiles: [..."zED"] } as DabbleHint, 1, [])).toContain("a blank as Z");
});

/** What a player, an opponent, the clock and the network may do next, each as often as its weight. */
function moves(random: () => number): [number, () => unknown][] {
  const { own, server, network, view } = page;
  const { rack } = own;
  const below = (count: number) => Math.floor(random() * count);
  const place = () => {
    const row = below(5);
    return { row, slot: below(row + 2) };
  };
  const spot = () => (random() < 0.6 ? { index: below(20) } : place());
  const word = () => Array.from({ length: 2 + below(5) }, () => rack.hand.rack[below(20)]).join("");
  const twice = (press: () => unknown) => async () => {
    press();
    if (random() < 0.5) return;
    await page.wait(below(200), random() < 0.5);
    press();
  };
  const answer = (action: () => DabbleAction) => twice(() => void own.answer(action()));
  const togglePick = (index = below(20)) =>
    own.pick(
      own.picked.includes(index) ? own.picked.filter((at) => at !== index) : [...own.picked, index],
    );
  const onScreen = (press: () => unknown) => () => page.view.decision === view.decision && press();
  const byPhase: Record<string, [number, () => unknown][]> = {
    arrange: [
      [8, () => rack.tap(spot())],
      [3, () => rack.drop(spot(), random() < 0.8 ? place() : null)],
      [2, () => rack.nameBlank(random() < 0.8 ? "RR" : null)],
      [2, () => rack.clear(below(5))],
      [1, () => rack.mark(below(5))],
      [1, () => rack.retype()],
      [4, () => rack.type(`${word()}${random() < 0.5 ? " " : ""}`)],
      [2, () => pressDone(random)],
      [0.5, () => runOutOfTime(random)],
    ],
    swap: [
      [8, () => togglePick()],
      [1, twice(onScreen(() => void own.answer({ type: "return", indexes: [...own.picked] })))],
    ],
    choose: [[4, twice(onScreen(() => void own.answer({ type: "choose", choice: below(3) })))]],
    challenge: [
      [2, answer(() => ({ type: "vote", owner: 1, row: below(2), agree: random() < 0.5 }))],
      [2, twice(onScreen(() => void own.answer({ type: "accept" })))],
    ],
  };
  const shown = (change: () => void) => () => {
    change();
    server.settle();
    network.showTable();
  };
  return [
    ...(byPhase[view.phase] ?? []),
    [5, () => network.carryToServer()],
    [5, () => network.carryToPage()],
    [3, () => page.carryAll()],
    [1, () => network.cut(random() < 0.7)],
    [3, () => page.wait(below(3000), random() < 0.5)],
    [0.4, () => page.wait(1000 * Math.max(0, server.secondsLeft) + 1200, random() < 0.5)],
    [0.7, shown(() => Object.assign(server, { otherDone: true }))],
    [server.paused ? 4 : 0.2, shown(() => server.togglePause())],
  ];
}

/** The word in the box, if it needs only tiles from the tray and its row is empty. */
function wordThatFits(): string | undefined {
  const { preview, rows } = page.own.rack;
  const free = preview?.word.every(({ index }) => !placeOf(rows, index));
  const row = rows[(preview?.word.length ?? 0) - 2];
  return free && row && !spell(row)
    ? spell({ slots: preview?.word ?? [], marked: false })
    : undefined;
}

async function pressDone(random: () => number): Promise<void> {
  const { own, view } = page;
  const action = { type: "done", done: !view.players[0]?.done } as const;
  const [word, waiting] = [wordThatFits(), own.waitingLike(action)];
  own.sayDone(action.done);
  if (waiting || !own.waitingLike(action)) return;
  if (word) expect(own.rack.rows.map(spell)).toContain(word);
  seen.add(word ? "Done with a word in the box" : "Done");
  await page.wait(random() * 200, random() < 0.5);
  if (page.view.decision !== view.decision) return;
  own.sayDone(!page.view.players[0]?.done);
  expect(own.waitingLike(action) ?? action).toEqual(action);
}

async function runOutOfTime(random: () => number): Promise<void> {
  const { own, view, server } = page;
  const left = (view.ends_at ?? 0) - now();
  if (left <= 0 || server.paused || page.connection.table.value?.paused) return;
  const word = wordThatFits();
  await page.wait(1000 * left + 1, false);
  if (word) expect(own.rack.rows.map(spell)).toContain(word);
  if (word) seen.add("the timer with a word in the box");
  await page.wait(1200, random() < 0.7);
}

function checkEachTileIsInOnePlace(): void {
  const { own, view } = page;
  if (view.phase === "swap") expect(new Set(own.picked).size).toBe(own.picked.length);
  if (view.phase !== "arrange" && view.phase !== "countdown") return;
  const { rows, hand, blank } = own.rack;
  const laid = rows.flatMap(({ slots }) => slots.flatMap((placed) => placed ?? []));
  const inTray = hand.rack.filter((_, index) => !placeOf(rows, index));
  const inRows = laid.map(({ tile }) => (tile === tile.toUpperCase() ? tile : "?"));
  expect(inRows).toEqual(laid.map(({ index }) => hand.rack[index]));
  expect([...inTray, ...inRows].toSorted()).toEqual(hand.rack.toSorted());
  if (blank.value) expect(hand.rack[blank.value.index]).toBe("?");
}

/** An answer is the one shown as sent. What counts is what is shown, unless that is shown as unsaved. */
function watch(server: FakeTable): void {
  server.onTake = (action) => {
    seen.add(action.type);
    if (action.type === "arrange" || action.type === "pick") return;
    expect(page.own.waitingLike(action)).toEqual(action);
    if (action.type === "return") expect(page.own.picked).toEqual(action.indexes);
  };
  server.onEnd = () => {
    const { own, view } = page;
    if (view.decision !== server.decision) return;
    if (view.phase === "arrange") {
      seen.add(own.rack.draft.unsaved ? "unsaved rows" : "saved rows");
      if (!own.rack.draft.unsaved) expect(server.rows).toEqual(own.rack.rows);
    } else if (view.phase === "swap" && !own.picksUnsaved) {
      if (!server.done && own.picked.length) seen.add("picks that the timer returns");
      expect(server.picked).toEqual(own.picked);
    }
  };
}

const seen = new Set<string>();

test("in random play no tile is lost, and the server gets what the screen shows", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    vi.spyOn(Math, "random").mockImplementation(seeded(-seed));
    watch((await open(new FakeTable(random))).server);
    for (let step = 0; step < 400; step++) {
      const choices = moves(random);
      let roll = random() * choices.reduce((sum, [weight]) => sum + weight, 0);
      const chosen = choices.find(([weight]) => {
        roll -= weight;
        return roll < 0;
      });
      try {
        await chosen?.[1]();
        await vi.advanceTimersByTimeAsync(0);
        checkEachTileIsInOnePlace();
      } catch (error) {
        throw new Error(`Seed ${seed}, step ${step}`, { cause: error });
      }
    }
    page.connection.close();
  }
  expect([...seen].toSorted()).toEqual([
    "Done",
    "Done with a word in the box",
    "accept",
    "arrange",
    "choose",
    "done",
    "pick",
    "picks that the timer returns",
    "return",
    "saved rows",
    "the timer with a word in the box",
    "unsaved rows",
    "vote",
  ]);
});
