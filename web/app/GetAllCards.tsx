/** `apnap cards sync`, from the page. */
import { useCallback, type ReactNode } from 'react';
import { create } from 'zustand';
import type { SyncNews } from '../../src/table/imported.ts';
import { host } from './host.ts';
import { IS_ONLINE } from './online.ts';
import { askServer, SERVER_IS_GONE } from './server.ts';
import { settings } from './settings.ts';
import { useAnswer } from './useAnswer.ts';

const useSync = create<{ news: SyncNews | null }>(() => ({ news: null }));

async function* linesOf({ body }: Response): AsyncIterable<string> {
  const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
  const read = (): Promise<string | undefined> =>
    reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
  let rest = '';
  for (let piece = await read(); piece !== undefined; piece = await read()) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop()!;
    yield* lines;
  }
}

async function getAllCards(): Promise<void> {
  let news: SyncNews = { step: 'Asking Scryfall' };
  useSync.setState({ news });
  try {
    // Without a referrer a browser hides the page's origin too, which the server checks.
    const init = { method: 'POST', referrerPolicy: 'same-origin' } as const;
    for await (const line of linesOf(await askServer('cards/sync', init))) {
      news = JSON.parse(line) as SyncNews;
      useSync.setState({ news });
    }
    if ('step' in news) throw new Error(SERVER_IS_GONE);
    if ('summary' in news) settings.set({ importedAt: Date.now() });
  } catch (error) {
    useSync.setState({ news: { error: (error as Error).message } });
  }
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export function GetAllCards({ className = '' }: { className?: string }): ReactNode {
  const isBusy = useSync(({ news }) => news !== null && 'step' in news);
  if (IS_ONLINE) {
    return <small className="hint">The host gets all cards with "apnap cards sync".</small>;
  }
  return (
    <button
      className={className}
      disabled={isBusy}
      title="Downloads Scryfall's list of all cards to this computer"
      onClick={() => void getAllCards()}
    >
      Get all cards
    </button>
  );
}

/** Stands at the foot of every screen from the click until it is dismissed. */
export function SyncProgress(): ReactNode {
  const { news } = useSync();
  if (news === null) return null;
  if ('step' in news) {
    const { step, received, total } = news;
    const amount = received === undefined ? '' : ` ${megabytes(received)}`;
    return (
      <div className="notice sync" role="status" aria-label="Getting all cards">
        <p>
          {step}
          {amount && `${amount}${total ? ` of ${megabytes(total)}` : ''} MB`}
        </p>
        <progress max={total} value={total && received} />
      </div>
    );
  }
  return (
    <div className={`notice sync ${'error' in news ? 'failed' : ''}`} role="status">
      <p>{'error' in news ? news.error : news.summary}</p>
      <button onClick={() => useSync.setState({ news: null })}>Dismiss</button>
    </div>
  );
}

export function useImportedCount(): number | undefined {
  return useAnswer(useCallback(() => host.countImported(), []));
}

/** Whether a message is about cards that the table does not know. */
export function lacksCards(text: string): boolean {
  return /unknown card|no card named|Get all cards/i.test(text);
}

/** A message of the engine's, with the way to get a card that it does not know. */
export function Problem({ text }: { text: string }): ReactNode {
  return (
    <div className="problem" role="alert" tabIndex={0}>
      <p>{text}</p>
      {lacksCards(text) && <GetAllCards />}
    </div>
  );
}
