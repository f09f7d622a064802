import { useEffect } from "preact/hooks";

/** Calls `act` once the `inputs` have stayed the same for so long, unless the component has gone. */
export function useDelayed(act: () => void, milliseconds: number, inputs: unknown[]): void {
  useEffect(() => {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  }, inputs);
}
