import type { ComponentChildren } from 'preact';

const EYE = 'M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0';

const ICONS = {
  first: 'M6 5v14M18 5l-7 7l7 7',
  previous: 'M15 5l-7 7l7 7',
  next: 'M9 5l7 7l-7 7',
  last: 'M18 5v14M6 5l7 7l-7 7',
  flip: 'M8 20V4L4 8M16 4v16l4-4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  erase: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  move: 'M12 3v18M3 12h18M9 6l3-3l3 3M9 18l3 3l3-3M6 9l-3 3l3 3M18 9l3 3l-3 3',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V3L8 7M12 3l4 4M7 11H5v10h14V11h-2',
  download: 'M12 3v12l-4-4M12 15l4-4M4 16v4h16v-4',
  flag: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
  half: 'M4 5l3-2v9M18 4L6 21M15 15c1-3 5-2 5 0s-5 4-5 6h6',
  pause: 'M8 5v14M16 5v14',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  send: 'M4 12h15M13 6l6 6l-6 6',
  chat: 'M4 5h16v11H11l-5 4v-4H4z',
  person: 'M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c1-8 15-8 16 0',
  eye: EYE,
  'eye-off': `${EYE}M4 21L20 3`,
  settings:
    'M3 7h9m5 0h4M3 17h4m5 0h9M12 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
} as const;
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** A disabled button stays focusable, so that keyboard users keep their place. */
  readonly disabled?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

export function IconButton({ icon, label, disabled, pressed, onClick, children }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
