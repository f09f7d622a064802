import { useSignal } from "@preact/signals";

type Run = <Result>(work: () => Promise<Result>) => Promise<Result | undefined>;

/** Gives `[run, busy]`. While one piece of work is running, `run` ignores another, as from a second tap. */
export function useOneAtATime(): [run: Run, busy: boolean] {
  const busy = useSignal(false);
  const run: Run = async (work) => {
    if (busy.peek()) return;
    busy.value = true;
    return work().finally(() => (busy.value = false));
  };
  return [run, busy.value];
}
