const PATHS = {
  documents: "M4 5.5h12M4 10h12M4 14.5h8",
  more: "M4.5 10h.01M10 10h.01M15.5 10h.01",
  up: "M5.5 12.5 10 8l4.5 4.5",
  down: "M5.5 8 10 12.5 14.5 8",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  undo: "M7.5 4.5 4 8l3.5 3.5M4 8h8a3.75 3.75 0 0 1 0 7.5H9",
  redo: "M12.5 4.5 16 8l-3.5 3.5M16 8H8a3.75 3.75 0 0 0 0 7.5h3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick(): void }) {
  const { icon, label, ...button } = props;
  return (
    <button type="button" className="button quiet square" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
