import { signal } from "@preact/signals";

/** Work in progress: changed at once on screen, and the server's as soon as that has caught up. */
export class Draft<T> {
  private readonly ahead = signal<{ value: T; number: number } | null>(null);
  /** Never used twice, since a draft whose answer was lost may have been stored. */
  private lastNumber = 0;
  private answer = Promise.resolve(true);

  /** `save` stores a value under its number, and says whether it was taken. */
  constructor(
    private readonly stored: () => { value: T; number: number },
    private readonly save: (value: T, number: number) => Promise<boolean>,
  ) {}

  get value(): T {
    return (this.unsaved && this.ahead.value ? this.ahead.value : this.stored()).value;
  }

  get unsaved(): boolean {
    return (this.ahead.value?.number ?? 0) > this.stored().number;
  }

  change(value: T): void {
    this.lastNumber = Math.max(this.stored().number, this.lastNumber) + 1;
    const draft = { value, number: this.lastNumber };
    this.ahead.value = draft;
    this.answer = this.save(value, draft.number).then((taken) => {
      if (!taken && this.ahead.peek() === draft) this.ahead.value = null;
      return taken;
    });
  }

  /** Waits until the server has the latest change. False if it refused that. */
  async saved(): Promise<boolean> {
    while (this.unsaved) {
      const { answer } = this;
      const taken = await answer;
      if (answer === this.answer) return taken;
    }
    return true;
  }
}
