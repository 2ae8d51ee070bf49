/** The drafts and sealed pools that the browser keeps. Each stays until it is deleted. */
import type { LimitedEvent } from '../../src/table/limited/pod.ts';
import { useGame } from '../app/game.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { storedFields, storedList } from '../app/store.ts';

export const events = storedList<LimitedEvent>('event');

/** What the next pod is made from, and which bot the person meets. */
export const choice = storedFields('limited', {
  set: 'ecl',
  cubeName: 'Cube',
  cubeText: '',
  bot: 'heuristic',
});

/** The end of a match of a pod is written to that pod, whichever screen is open. */
useGame.subscribe(({ scene }, before) => {
  const series = scene === before.scene ? undefined : scene?.series;
  if (!series?.isOver || !series.pod) return;
  const { id, round, format } = series.pod;
  const pod = events.find(id)?.pod;
  if (pod === undefined || pod.rounds.length > round + 1) return;
  // After an undo, the latest round may end in another way.
  if (pod.rounds[round]?.[0]!.wins.join() === series.wins.join()) return;
  host.limited
    .finishRound(pod, round, series.wins, format)
    .then((next) => events.change(id, { pod: next }), notify);
});
