/** One pick after another. */
import { useCallback, type ReactNode } from 'react';
import type { LimitedEvent, Pod } from '../../src/table/limited/pod.ts';
import { host } from '../app/host.ts';
import type { Kept } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { inTurn } from '../decks/library.ts';
import { CardButton, CardGroups, CardRow, Colours, Curve } from '../decks/parts.tsx';
import { events } from './events.ts';

export function Drafting({
  event: { id },
  pod,
}: {
  event: Kept<LimitedEvent>;
  pod: Pod;
}): ReactNode {
  const table = useAnswer(useCallback(() => host.limited.draftTable(pod), [pod]));
  if (table === undefined) return <main className="screen hint">Opening the boosters…</main>;
  const { pack, picks } = table;
  const { pack: round, pick, pools } = table.pod;
  const taken = pools[0]!.length;
  const take = (name: string): void =>
    inTurn(async () => {
      const now = events.find(id)?.pod;
      // A click on a pack that has been passed already, here or in another tab, takes nothing.
      if (now?.pools[0]!.length !== taken) return;
      events.change(id, { pod: await host.limited.pick(now, name) });
    });
  return (
    <main className="screen builder" aria-label={`${pod.title} draft`}>
      <section className="pool-cards" aria-label="Pack">
        <div className="buttons">
          <h2 role="status">
            Pack {round}, pick {pick}
          </h2>
          <p className="hint">
            {pod.title}. Click a card to take it. Packs go to the {round === 2 ? 'right' : 'left'}.
          </p>
        </div>
        <div key={taken} className="spread pack">
          {pack.map((card, index) => (
            <CardButton key={index} card={card} deed="Pick" onClick={() => take(card.name)} />
          ))}
        </div>
      </section>
      <section className="sheet build" aria-label="Your picks">
        <h2>Your picks: {taken}</h2>
        <div className="build-figures">
          <Curve cards={picks} />
          <Colours cards={picks} />
        </div>
        <div className="picks">
          {taken === 0 && <p className="hint">{pod.note}</p>}
          <CardGroups
            cards={picks}
            row={(card) => <CardRow key={card.name} card={card} deed="Picked" />}
          />
        </div>
      </section>
    </main>
  );
}
