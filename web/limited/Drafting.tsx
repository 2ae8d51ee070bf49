/** One pick after another. */
import { useCallback, type ReactNode } from 'react';
import type { Pod } from '../../src/table/limited/pod.ts';
import { host } from '../app/host.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { CardButton, CardGroups, CardRow, Colours, Curve } from '../decks/parts.tsx';

interface DraftingProps {
  /** The pack and the pool are those of its seat 0. */
  pod: Pod;
  /** The card that is taken once the others have picked too. */
  picked?: string | null;
  /** `taken` is the size of the pool that was shown with the pack. */
  onPick: (name: string, taken: number) => void;
}

export function Drafting({ pod, picked, onPick }: DraftingProps): ReactNode {
  const table = useAnswer(useCallback(() => host.limited.draftTable(pod), [pod]));
  if (table === undefined) return <main className="screen hint">Opening the boosters…</main>;
  const { pack, picks } = table;
  const { pack: round, pick, pools } = table.pod;
  const taken = pools[0]!.length;
  const place = pack.findIndex(({ name }) => name === picked);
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
            <CardButton
              key={index}
              card={card}
              deed="Pick"
              tag={index === place ? 'Your pick' : undefined}
              onClick={() => onPick(card.name, taken)}
            />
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
