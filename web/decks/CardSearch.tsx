/** Searches all the cards that the table knows. */
import { useCallback, useState, type ReactNode } from 'react';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import type { CardQuery } from '../../src/table/decks/search.ts';
import { GetAllCards, useImportedCount } from '../app/GetAllCards.tsx';
import { host } from '../app/host.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { CardButton, ColourFilter } from './parts.tsx';

const PAGE = 30;
const TYPES = ['creature', 'instant', 'sorcery', 'artifact', 'enchantment', 'planeswalker', 'land'];
const MANA_VALUES = ['0', '1', '2', '3', '4', '5', '6+'];

interface SearchProps {
  /** Only cards that are legal there are shown. */
  format: string;
  countOf: (name: string) => number;
  onAdd: (card: PoolCard) => void;
  /** What stands beside the number of cards found. */
  children: ReactNode;
}

export function CardSearch({ format, countOf, onAdd, children }: SearchProps): ReactNode {
  const [query, setQuery] = useState<Omit<CardQuery, 'format'>>({
    words: '',
    colors: [],
    type: '',
    manaValue: null,
    most: PAGE,
  });
  const found = useAnswer(
    useCallback(() => host.decks.search({ ...query, format }), [query, format]),
  );
  const imported = useImportedCount();
  const narrow = (part: Partial<CardQuery>): void => setQuery({ ...query, most: PAGE, ...part });
  const tagOf = ({ name, isPlayable }: PoolCard): string | undefined => {
    if (!isPlayable) return 'Not supported';
    return countOf(name) > 0 ? `${countOf(name)} in deck` : undefined;
  };
  return (
    <section className="pool-cards" aria-label="Card search">
      <div className="filters">
        <input
          type="search"
          aria-label="Search all cards"
          placeholder='Name, type or text, such as: elf "draw a card"'
          maxLength={200}
          value={query.words}
          onChange={({ target }) => narrow({ words: target.value })}
        />
        <ColourFilter wanted={query.colors} onChange={(colors) => narrow({ colors })} />
        <select
          aria-label="Type"
          value={query.type}
          onChange={({ target }) => narrow({ type: target.value })}
        >
          <option value="">Any type</option>
          {TYPES.map((type) => (
            <option key={type}>{type}</option>
          ))}
        </select>
        <select
          aria-label="Mana value"
          value={query.manaValue ?? ''}
          onChange={({ target }) =>
            narrow({ manaValue: target.value === '' ? null : Number(target.value) })
          }
        >
          <option value="">Any cost</option>
          {MANA_VALUES.map((label, value) => (
            <option key={label} value={value}>
              {label}
            </option>
          ))}
        </select>
        <div className="buttons">
          <p className="hint" role="status">
            {found && `${found.total.toLocaleString('en')} found.`}
            {imported === 0 && ' Only the bundled cards are here so far.'}
          </p>
          {imported === 0 && <GetAllCards />}
          {children}
        </div>
      </div>
      <div className="spread" data-repeats>
        {found?.cards.map((card) => (
          <CardButton
            key={card.name}
            card={card}
            deed="Add"
            tag={tagOf(card)}
            onClick={() => onAdd(card)}
          />
        ))}
        {found && found.total > found.cards.length && (
          <button className="more" onClick={() => narrow({ most: query.most + 2 * PAGE })}>
            Show more
          </button>
        )}
      </div>
    </section>
  );
}
