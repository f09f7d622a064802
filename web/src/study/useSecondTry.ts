import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";

export interface SecondTry {
  isOpen: boolean;
  /** Whether one has been open since the page came. */
  wasOpen: boolean;
  /** `search` is the address's query for the place to come back to, as "turn=3". */
  open: (search: string) => void;
  close: () => void;
}

/** A second try is an entry in the browser's history, so that Back returns to the review. */
export function useSecondTry(): SecondTry {
  const { path, query, route } = useLocation();
  const isOpen = "retry" in query;
  const past = useRef({ wasOpen: false, isPushed: false, isClosing: false }).current;
  useLayoutEffect(() => {
    past.wasOpen ||= isOpen;
    past.isClosing = false;
  }, [isOpen]);
  return {
    isOpen,
    wasOpen: past.wasOpen,
    open: (search) => {
      history.replaceState(null, "", `${path}?${search}`);
      past.isPushed = true;
      route(`${path}?${search}&retry`);
    },
    close: () => {
      // Going back takes a moment, in which a second tap would leave the review.
      if (past.isClosing) return;
      past.isClosing = true;
      const { retry: _, ...rest } = query;
      if (past.isPushed) history.back();
      else route(`${path}?${new URLSearchParams(rest)}`, true);
    },
  };
}
