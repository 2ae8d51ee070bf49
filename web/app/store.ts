/**
 * What the browser remembers. Each record is stored singly, so a tab writes only what it changed,
 * and every tab hears of the others' writes.
 */
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { notify } from './notices.tsx';

const PREFIX = 'apnap/';
const FULL =
  'The browser could not store that, so it will be lost on a reload. Delete some decks or drafts to make room.';

type Records = Record<string, unknown>;

function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    // A damaged record stays where it is, and must not keep the others from opening.
    return undefined;
  }
}

function readAll(): Records {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const names = keys.map((key) => key.slice(PREFIX.length));
  return Object.fromEntries(names.map((key) => [key, readStored(key)]));
}

const useRecords = create<Records>(readAll);

addEventListener('storage', ({ key }) => {
  if (key === null) useRecords.setState(readAll(), true);
  else if (key.startsWith(PREFIX)) {
    const name = key.slice(PREFIX.length);
    useRecords.setState({ [name]: readStored(name) });
  }
});
// A page that comes back from the browser's history has missed the writes in between.
addEventListener('pageshow', ({ persisted }) => persisted && useRecords.setState(readAll(), true));

/** `undefined` deletes the record. Returns whether the browser took it. */
function write(key: string, value: unknown): boolean {
  let isStored = true;
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    notify(FULL);
    isStored = false;
  }
  useRecords.setState({ [key]: value });
  return isStored;
}

export interface StoredFields<Fields> {
  get: () => Fields;
  use: () => Fields;
  set: (part: Partial<Fields>) => boolean;
  /** Hears of changes to one field, from this tab or another. */
  watch: (name: keyof Fields, listener: () => void) => void;
}

/** An object whose fields are records of their own. */
export function storedFields<Fields extends object>(
  kind: string,
  defaults: Fields,
): StoredFields<Fields> {
  const fieldsIn = (records: Records): Fields => {
    const pairs = Object.entries(defaults).map(([name, usual]: [string, unknown]) => {
      return [name, records[`${kind}/${name}`] ?? usual];
    });
    return Object.fromEntries(pairs) as Fields;
  };
  return {
    get: () => fieldsIn(useRecords.getState()),
    use: function useFields() {
      return useRecords(useShallow(fieldsIn));
    },
    set: (part) =>
      Object.entries(part)
        .map(([name, value]) => write(`${kind}/${name}`, value))
        .every(Boolean),
    watch(name, listener) {
      const key = `${kind}/${String(name)}`;
      useRecords.subscribe((now, before) => now[key] !== before[key] && listener());
    },
  };
}

export type Kept<Item> = Item & { id: string };

export interface StoredList<Item> {
  /** Oldest first. */
  all: () => Kept<Item>[];
  use: () => Kept<Item>[];
  find: (id: string) => Kept<Item> | undefined;
  add: (item: Item) => Kept<Item>;
  put: (item: Kept<Item>) => boolean;
  /** Changes a part of the item as it is now, unless it has been deleted. */
  change: (id: string, part: Partial<Item>) => void;
  remove: (id: string) => void;
  watch: (listener: () => void) => void;
}

let made = 0;

/** Ids sort by age, and two tabs never make the same one. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return [Date.now(), made++, random!].map((part) => part.toString(36).padStart(4, '0')).join('');
}

export function storedList<Item extends object>(kind: string): StoredList<Item> {
  const itemsIn = (records: Records): Kept<Item>[] =>
    Object.keys(records)
      .filter((key) => key.startsWith(`${kind}/`) && records[key] !== undefined)
      .sort()
      .map((key) => records[key] as Kept<Item>);
  const find = (id: string): Kept<Item> | undefined =>
    useRecords.getState()[`${kind}/${id}`] as Kept<Item> | undefined;
  const put = (item: Kept<Item>): boolean => write(`${kind}/${item.id}`, item);
  return {
    all: () => itemsIn(useRecords.getState()),
    use: function useList() {
      return useRecords(useShallow(itemsIn));
    },
    find,
    put,
    add(item) {
      const kept = { ...item, id: newId() };
      put(kept);
      return kept;
    },
    change(id, part) {
      const item = find(id);
      if (item !== undefined) put({ ...item, ...part });
    },
    remove: (id) => void write(`${kind}/${id}`, undefined),
    watch(listener) {
      useRecords.subscribe((now, before) => {
        const isChanged = (key: string): boolean =>
          key.startsWith(`${kind}/`) && now[key] !== before[key];
        if (Object.keys({ ...before, ...now }).some(isChanged)) listener();
      });
    },
  };
}
