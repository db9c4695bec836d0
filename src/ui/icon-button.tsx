import type { JSX } from "preact";

/** Outlines on a grid of 24, as SVG path data. */
const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  edit: "M5 19l1-4L16 5l3 3L9 18l-4 1M14 7l3 3",
  delete: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

interface Props {
  label: string;
  icon: keyof typeof ICONS;
  onClick(): void;
}

export function IconButton({ label, icon, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
