export default {
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  retry: "Try again",
  home: "Go to the home page",
  "error.title": "That did not work",
  "error.load": "This page could not be loaded. Check your connection.",
  "tile.blank": "blank",
  "tile.blankAs": "blank as {letter}",
  "tile.apostrophe": "apostrophe",
  copied: "Copied",
  "copy.failed": "Could not copy. Select the text and copy it by hand.",
} as const;
