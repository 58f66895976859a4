const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  log: "M9 6h11M9 12h11M9 18h7M4 6h.5M4 12h.5M4 18h.5",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 000 12h4",
  up: "M6 15l6-6 6 6",
  down: "M5 9l7 7 7-7",
  check: "M4 13l5 5L20 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  folder: "M3 19V5h6l2 3h10v11z",
  bookmark: "M6 3h12v18l-6-5-6 5z",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  die: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  keys: "M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  download: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
  flag: "M5 21V4h14l-3 4.5L19 13H5",
  scales: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  bulb: "M9 17v-2a6 6 0 116 0v2zM10 21h4",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8h.01",
  warning: "M12 4L2 20h20zM12 10v4M12 17h.01",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  bell: "M4 17h16l-2-3v-4a6 6 0 00-12 0v4zM10 20h4",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="wt-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** It looks and sounds disabled, but keeps the focus if it has it. */
  off?: boolean;
}

export function IconButton({ icon, label, onClick, off }: IconButtonProps) {
  return (
    <button
      type="button"
      class="wt-icon-button"
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={() => off || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
