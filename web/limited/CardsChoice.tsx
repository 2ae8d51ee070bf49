/** Chooses the set or the cube that a pod is made from. */
import { useCallback, type ReactNode } from 'react';
import type { DeckText } from '../../src/table/shelf.ts';
import { FileButton } from '../app/FileButton.tsx';
import { readFile } from '../app/files.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { useAnswer } from '../app/useAnswer.ts';
import { choice } from './events.ts';

const MOST_MEGABYTES = 1;
const CUBE = 'a cube';

/** A set's code, or a cube's list. */
export function chosenCards(): string | DeckText {
  const { set, cubeName, cubeText } = choice.get();
  return set === CUBE ? { name: cubeName, text: cubeText } : set;
}

function load(file: File): void {
  const cube = { set: CUBE, cubeName: file.name.replace(/\.\w+$/, '') };
  readFile(file, MOST_MEGABYTES).then((text) => choice.set({ ...cube, cubeText: text }), notify);
}

export function CubeFileButton(): ReactNode {
  return <FileButton onFile={load}>Open a cube list</FileButton>;
}

export function CardsChoice(): ReactNode {
  const { set, cubeText } = choice.use();
  const sets = useAnswer(useCallback(() => host.limited.sets(), [])) ?? [];
  return (
    <>
      <label>
        Cards
        <select value={set} onChange={({ target }) => choice.set({ set: target.value })}>
          {sets.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
          <option value={CUBE}>A cube…</option>
        </select>
      </label>
      {set === CUBE && (
        <textarea
          aria-label="Cube list"
          rows={7}
          spellCheck={false}
          placeholder="A card on each line"
          value={cubeText}
          onChange={({ target }) => choice.set({ cubeText: target.value })}
        />
      )}
    </>
  );
}
