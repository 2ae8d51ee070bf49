/** The plain controls of the position's windows. */
import { useState, type ReactNode } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Check({ label, value, onChange }: FieldProps<boolean | undefined>): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={value === true}
        onChange={({ target }) => onChange(target.checked || undefined)}
      />
      {label}
    </label>
  );
}

/** What is typed counts once it is a whole number within the bounds. */
export function Count({
  label,
  value,
  onChange,
  min = 0,
  max = 9999,
}: FieldProps<number> & { min?: number; max?: number }): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        min={min}
        max={max}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value !== '' && target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export type Options<Value> = readonly (readonly [value: Value, words: string])[];

interface SelectProps<Value> extends FieldProps<Value> {
  options: Options<Value>;
  /** The label is only for screen readers. */
  isBare?: boolean;
}

/** A value that is not among the options, as an opened file may have, is shown as it is. */
export function Select<Value extends string | number | boolean | undefined>(
  props: SelectProps<Value>,
): ReactNode {
  const { label, value, onChange, isBare } = props;
  const isKnown = props.options.some(([one]) => one === value);
  const options: Options<Value> = isKnown
    ? props.options
    : [...props.options, [value, String(value)]];
  const select = (
    <select
      aria-label={label}
      value={options.findIndex(([one]) => one === value)}
      onChange={({ target }) => onChange(options[Number(target.value)]![0])}
    >
      {options.map(([, words], index) => (
        <option key={index} value={index}>
          {words}
        </option>
      ))}
    </select>
  );
  if (isBare) return select;
  return (
    <label>
      <span>{label}</span>
      {select}
    </label>
  );
}

interface CountersProps {
  counters: Record<string, number>;
  /** The kinds that are always shown. */
  usual: readonly string[];
  onChange: (counters: Record<string, number>) => void;
}

export function Counters({ counters, usual, onChange }: CountersProps): ReactNode {
  const [kind, setKind] = useState('');
  const set = (name: string, count: number): void => onChange({ ...counters, [name]: count });
  return (
    <>
      {[...new Set([...usual, ...Object.keys(counters)])].map((name) => (
        <Count
          key={name}
          label={`${name} counters`}
          value={counters[name] ?? 0}
          onChange={(count) => set(name, count)}
        />
      ))}
      <form
        className="another"
        onSubmit={(event) => {
          event.preventDefault();
          if (kind.trim() !== '') set(kind.trim().toLowerCase(), 1);
          setKind('');
        }}
      >
        <input
          aria-label="Another kind of counter"
          placeholder="Another kind of counter"
          maxLength={30}
          value={kind}
          onChange={({ target }) => setKind(target.value)}
        />
        <button disabled={kind.trim() === ''}>Add</button>
      </form>
    </>
  );
}
