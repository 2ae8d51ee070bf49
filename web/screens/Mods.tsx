/** Takes a mod that is dropped anywhere on the page, and shows the one that is in use. */
import type { ReactNode } from 'react';
import type { DroppedFile } from '../../src/table/mods.ts';
import { FileButton } from '../app/FileButton.tsx';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { useWelcome } from '../app/rules.tsx';
import { ownDecks } from '../decks/library.ts';
import { chooseTable, plan, tableOf, TABLES } from './plan.ts';

/** Well past a mod's limit, which the worker then reports. */
const MOST_ENTRIES = 2000;

/** Every screen plays by the rules that it was opened with, so the page starts anew. */
function restart(): void {
  goTo('play');
  location.reload();
}

async function adopt(name: string, files: DroppedFile[]): Promise<void> {
  await ready;
  const { decks, hasCommander } = await host.useMod(name, files);
  const ids = decks.map((deck) => {
    const kept = ownDecks.all().find((one) => one.name === deck.name && one.text === deck.text);
    return (kept ?? ownDecks.add(deck)).id;
  });
  if (tableOf(plan.get().table).isCommander !== hasCommander)
    chooseTable(TABLES.find(({ isCommander }) => isCommander === hasCommander)!);
  const seated = plan.get().players.map((_, seat) => ids[seat % ids.length]!);
  if (ids.length > 0) plan.set({ [hasCommander ? 'commanderDecks' : 'duelDecks']: seated });
  restart();
}

function adoptZip(zip: File): void {
  adopt(zip.name, [{ path: zip.name, blob: zip }]).catch(notify);
}

async function filesIn(folder: FileSystemEntry): Promise<DroppedFile[]> {
  const files: DroppedFile[] = [];
  const entries = [folder];
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) throw new Error(`${folder.name} is too large for a mod.`);
    if (entry.isFile) {
      const blob = await new Promise<File>((...then) =>
        (entry as FileSystemFileEntry).file(...then),
      );
      files.push({ path: entry.fullPath, blob });
    } else if (!/^(\.|node_modules$)/.test(entry.name)) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> =>
        new Promise((...then) => reader.readEntries(...then));
      for (let some = await next(); some.length > 0; some = await next()) entries.push(...some);
    }
  }
  return files;
}

function drop(event: DragEvent): void {
  const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
  const [file] = event.dataTransfer?.files ?? [];
  if (entry?.isDirectory)
    filesIn(entry)
      .then((files) => adopt(entry.name, files))
      .catch(notify);
  else if (file !== undefined && /\.zip$/i.test(file.name)) adoptZip(file);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

// A seat takes deck files, so a mod is caught on its way down to one.
addEventListener('drop', drop, { capture: true });
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    // The browser would otherwise leave the table to show the file.
    const isForAnInput = (event.target as Element).matches?.('input[type=file]');
    if (event.dataTransfer?.types.includes('Files') && !isForAnInput) event.preventDefault();
  });
}

export function ModSwitch(): ReactNode {
  const name = useWelcome()?.mod;
  if (!name) return <FileButton onFile={adoptZip}>Open a mod</FileButton>;
  return (
    <button onClick={() => void host.dropMod().then(restart, notify)}>
      Put away the mod {name}
    </button>
  );
}
