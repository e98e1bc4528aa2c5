interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, name: string])[];
  onChange(value: T): void;
}

export function Select<T extends string | undefined>({ label, value, options, onChange }: Props<T>) {
  return (
    <label className="select">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value ?? ""}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] as T)}
      >
        {options.map(([option, name]) => (
          <option key={option ?? ""} value={option ?? ""}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
