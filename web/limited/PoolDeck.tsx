/** Builds a deck from a drafted or sealed pool. */
import { useCallback, useState, type ReactNode } from 'react';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import type { BuildTable } from '../../src/table/limited/desk.ts';
import type { LimitedEvent, Pod } from '../../src/table/limited/pod.ts';
import { askConsent } from '../app/consent.tsx';
import { saveFile } from '../app/files.ts';
import { host } from '../app/host.ts';
import { goTo } from '../app/route.ts';
import { RulesNote } from '../app/rules.tsx';
import { useAnswer } from '../app/useAnswer.ts';
import { LETTERS } from '../cards/frames.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { Stepper } from '../controls/counting.tsx';
import { addDeck } from '../decks/library.ts';
import {
  CardButton,
  CardGroups,
  CardRow,
  ColourFilter,
  Colours,
  Curve,
  sizeOf,
} from '../decks/parts.tsx';

/** CR 100.2b. */
const DECK_SIZE = 40;

type Counts = LimitedEvent['counts'];

/** By colour, then gold cards, then the colourless. */
function rankOf({ faces }: PoolCard): number {
  const { colors } = faces[0]!;
  return colors.length === 1 ? Object.keys(LETTERS).indexOf(colors[0]!) : colors.length > 1 ? 5 : 6;
}

interface PoolProps {
  cards: PoolCard[];
  counts: Counts;
  onAdd: (name: string) => void;
}

function Pool({ cards, counts, onAdd }: PoolProps): ReactNode {
  const [wanted, setWanted] = useState<string[]>([]);
  const isShown = ({ faces }: PoolCard): boolean => {
    const { colors } = faces[0]!;
    return wanted.length === 0 || colors.length === 0 || colors.some((one) => wanted.includes(one));
  };
  return (
    <section className="pool-cards" aria-label="Pool">
      <div className="buttons">
        <p className="hint">
          Click a card to add it.
          <RulesNote usual="limited" />
        </p>
        <ColourFilter wanted={wanted} onChange={setWanted} />
      </div>
      <div className="spread" data-repeats>
        {cards
          .filter(isShown)
          .sort((one, other) => rankOf(one) - rankOf(other))
          .map((card) => {
            const left = card.count - (counts[card.name] ?? 0);
            const tag = left <= 0 ? 'In deck' : card.count > 1 ? `${left} left` : undefined;
            return (
              <CardButton
                key={card.name}
                card={card}
                deed="Add"
                tag={tag}
                isSpent={left <= 0}
                onClick={() => onAdd(card.name)}
              />
            );
          })}
      </div>
    </section>
  );
}

interface PoolDeckProps {
  /** The pool is that of its seat 0. */
  pod: Pod;
  kind: string;
  counts: Counts;
  onChange: (counts: Counts) => void;
  tools?: ReactNode;
  /** What stands below the deck. `isWhole` says that it has enough cards. */
  action: (isWhole: boolean, table: BuildTable) => ReactNode;
}

export function PoolDeck({ pod, kind, counts, onChange, tools, action }: PoolDeckProps): ReactNode {
  const table = useAnswer(useCallback(() => host.limited.buildTable(pod), [pod]));
  if (table === undefined) return <main className="screen hint">Sorting the cards…</main>;

  const { cards, basics, suggestion } = table;
  const deck = [...cards, ...basics]
    .map((card) => ({ ...card, count: counts[card.name] ?? 0 }))
    .filter(({ count }) => count > 0);
  const size = sizeOf(deck);
  const text = deck.map(({ name, count }) => `${count} ${name}\n`).join('');
  const add = (name: string, by: number): void =>
    onChange({ ...counts, [name]: (counts[name] ?? 0) + by });
  const rebuild = async (build: Counts): Promise<void> => {
    const warning = {
      title: 'Discard this deck?',
      loss: 'The cards that you have picked are put back.',
    };
    if (size === 0 || (await askConsent({ ...warning, deed: 'Discard' }))) onChange(build);
  };
  const row = (card: PoolCard): ReactNode => (
    <CardRow key={card.name} card={card} deed="Remove" onClick={() => add(card.name, -1)} />
  );
  return (
    <main className="screen builder" aria-label={`${pod.title} ${kind}`}>
      <Pool cards={cards} counts={counts} onAdd={(name) => add(name, 1)} />
      <section className="sheet build" aria-label="Deck">
        <h2 role="status">
          {size} of {DECK_SIZE} cards
        </h2>
        <div className="build-figures">
          <Curve cards={deck} />
          <Colours cards={deck} />
        </div>
        <div className="picks">
          {size === 0 && <p className="hint">{pod.note}</p>}
          <CardGroups cards={deck} row={row} />
        </div>
        <div className="basics">
          {basics.map(({ name, faces }) => (
            <div key={name}>
              <WithSymbols text={`{${faces[0]!.makes[0]}}`} />
              <Stepper
                name={name}
                value={counts[name] ?? 0}
                onLess={counts[name] ? () => add(name, -1) : undefined}
                onMore={() => add(name, 1)}
              />
            </div>
          ))}
        </div>
        <div className="tools">
          <button onClick={() => void rebuild(suggestion)}>Build for me</button>
          <button onClick={() => void rebuild({})}>Clear</button>
          <button disabled={size === 0} onClick={() => saveFile(`${kind}.txt`, text)}>
            Save list
          </button>
          <button
            disabled={size === 0}
            onClick={() => goTo(`decks/${addDeck(text, `${pod.title} ${kind}`).id}`)}
          >
            Copy to decks
          </button>
          {tools}
        </div>
        {action(size >= DECK_SIZE, table)}
      </section>
    </main>
  );
}
