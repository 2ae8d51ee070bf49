/** The page's line to the engine. */
import { wrap, type Remote } from 'comlink';
import { create } from 'zustand';
import type { Host, Welcome } from '../../src/table/host.ts';
import { notify } from './notices.tsx';
import { SERVER_IS_GONE } from './server.ts';
import { ownCards, settings } from './settings.ts';

type Desk = 'table' | 'decks' | 'limited' | 'position';

export type RemoteHost = Omit<Remote<Host>, Desk> & { [Name in Desk]: Remote<Host[Name]> };

export interface Helper {
  host: RemoteHost;
  /** It fails if the worker cannot be loaded. Nothing else may be asked before it. */
  ready: Promise<Welcome>;
  stop: () => void;
}

/** Long work, such as a simulation, gets a worker of its own, which can be stopped. */
export function startHelper(): Helper {
  const worker = new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });
  const host = wrap<Host>(worker) as unknown as RemoteHost;
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || SERVER_IS_GONE));
  });
  const ready = Promise.race([host.open(settings.get().habits, ownCards.all()), failure]);
  return { host, ready, stop: () => worker.terminate() };
}

export const { host, ready } = startHelper();

/** Counts the changes to the cards that the host knows. */
export const usePoolVersion = create(() => 0);

function changePool(change: () => Promise<unknown>): void {
  ready.then(change).then(() => usePoolVersion.setState((version) => version + 1), notify);
}

ownCards.watch(() => changePool(() => host.useDrafts(ownCards.all())));
settings.watch('importedAt', () => changePool(() => host.countImported(true)));
