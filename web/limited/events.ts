/** The drafts and sealed pools that the browser keeps. Each stays until it is deleted. */
import type { LimitedEvent } from '../../src/table/limited/desk.ts';
import { useGame } from '../app/game.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { storedList } from '../app/store.ts';

export const events = storedList<LimitedEvent>('event');

/** The end of a match of a pod is written to that pod, whichever screen is open. */
useGame.subscribe(({ scene }, before) => {
  const series = scene === before.scene ? undefined : scene?.series;
  if (!series?.isOver || !series.pod) return;
  const { id, round } = series.pod;
  const event = events.find(id);
  const rounds = event?.pod?.rounds;
  // After an undo, the latest round may end in another way.
  const isNews = rounds?.length === round || rounds?.at(-1)?.[0]!.wins.join() !== series.wins.join();
  if (!event || !rounds || rounds.length > round + 1 || !isNews) return;
  host.limited.finishRound(event, round, series.wins, series.pod.format).then((pod) => events.change(id, { pod }), notify);
});
