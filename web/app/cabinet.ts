/** Opened files. They are too large for the store of records, which holds only a label for each. */
import { del, get, set } from 'idb-keyval';
import { newId, storedList, type Kept, type StoredList } from './store.ts';

/** They are copies of the user's files, so only the latest are kept. */
const MOST_FILES = 10;

export interface Cabinet<Label, Body> {
  labels: StoredList<Label>;
  add: (label: Label, body: Body) => Promise<Kept<Label>>;
  read: (id: string) => Promise<Body | undefined>;
  remove: (id: string) => Promise<void>;
}

export function cabinet<Label extends object, Body>(kind: string): Cabinet<Label, Body> {
  const labels = storedList<Label>(kind);
  const remove = (id: string): Promise<void> => {
    labels.remove(id);
    return del(`${kind}/${id}`);
  };
  return {
    labels,
    remove,
    read: (id) => get<Body>(`${kind}/${id}`),
    async add(label, body) {
      const kept = { ...label, id: newId() };
      await set(`${kind}/${kept.id}`, body);
      labels.put(kept);
      for (const { id } of labels.all().slice(0, -MOST_FILES)) await remove(id);
      return kept;
    },
  };
}
