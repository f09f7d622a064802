const PATHS = {
  back: "M15 5l-7 7 7 7",
  bag: "M9 7L7 3h10l-2 4zM9 7c-3 3-5 6-5 9 0 4 3 5 8 5s8-1 8-5c0-3-2-6-5-9",
  ban: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.6 5.6l12.8 12.8",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  book: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2v14",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v2M15 13v2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  challenge: "M13 3l7 7-4 4-7-7zM12.5 10.5L4 19M13 21h8",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  check: "M5 13l4.5 4.5L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.7-2.5 4M12 17v.01",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-7 14-7 14 0M16 4.5c3 1 3 5 0 6M19 15.5c2 1 3 2.5 3 4.5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-7 16-7 16 0",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  recall: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  skip: "M5 5l10 7-10 7zM19 5v14",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
