/** What the screens that show a deck share. */
import type { ReactNode } from 'react';
import type { DeckReport } from '../../src/table/decks/desk.ts';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { labelOf } from '../cards/describe.ts';
import { frameStyle, LETTERS } from '../cards/frames.ts';
import { landscapeOf } from '../cards/landscape.ts';
import { speak, WithSymbols } from '../cards/Symbols.tsx';
import { zoomOn } from '../cards/Zoom.tsx';
import { ownDecks, type KeptDeck } from './library.ts';

const TOP_OF_CURVE = 6;

export function sizeOf(cards: readonly PoolCard[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

export function isOfType({ faces }: PoolCard, type: 'land' | 'creature'): boolean {
  return faces[0]!.types.includes(type);
}

export function Cover({ name, report }: { name: string; report?: DeckReport }): ReactNode {
  const symbols = Object.entries(LETTERS)
    .filter(([color]) => report?.colors.some((one) => one === color))
    .map(([, letter]) => `{${letter}}`);
  const backgroundImage = report?.cover ? landscapeOf(report.cover, false) : undefined;
  return (
    <div className="deck-cover" style={{ backgroundImage }}>
      <h3>{name}</h3>
      <p>
        <WithSymbols text={symbols.join('')} /> {report?.size ? `${report.size} cards` : ''}
      </p>
    </div>
  );
}

export function DeckName({ deck }: { deck: KeptDeck }): ReactNode {
  return (
    <input
      className="deck-name"
      aria-label="Deck name"
      maxLength={80}
      value={deck.name}
      onChange={({ target }) => ownDecks.change(deck.id, { name: target.value })}
      onBlur={() => deck.name.trim() === '' && ownDecks.change(deck.id, { name: 'No name' })}
    />
  );
}

/** The spells by mana value. */
export function Curve({ cards }: { cards: readonly PoolCard[] }): ReactNode {
  const spells = cards.filter((card) => !isOfType(card, 'land'));
  const sizes = Array.from({ length: TOP_OF_CURVE + 1 }, (_, value) =>
    sizeOf(spells.filter(({ manaValue }) => Math.min(manaValue, TOP_OF_CURVE) === value)),
  );
  return (
    <div
      className="curve"
      role="img"
      aria-label={`Spells by mana value, from 0: ${sizes.join(', ')}`}
    >
      {sizes.map((size, value) => (
        <span key={value}>
          <b>{size || ''}</b>
          <i style={{ height: (26 * size) / Math.max(5, ...sizes) }} />
          <small>{value < TOP_OF_CURVE ? value : `${TOP_OF_CURVE}+`}</small>
        </span>
      ))}
    </div>
  );
}

function isSourceOf(card: PoolCard, letter: string): boolean {
  const { makes, text } = card.faces[0]!;
  const makesAny = isOfType(card, 'land') && /mana of any (one )?color/.test(text.join(' '));
  return makesAny || makes.includes(letter);
}

/** For each colour, its symbols in the spells' costs and the lands that make it. */
export function Colours({ cards }: { cards: readonly PoolCard[] }): ReactNode {
  const rows = Object.values(LETTERS).map((letter) => {
    const pipsOf = ({ faces }: PoolCard): number => faces[0]!.manaCost.split(letter).length - 1;
    const pips = cards.reduce((sum, card) => sum + card.count * pipsOf(card), 0);
    const lands = sizeOf(cards.filter((card) => isSourceOf(card, letter)));
    return { letter, pips, lands };
  });
  return (
    <ul className="colours" aria-label="Colours">
      {rows
        .filter(({ pips }) => pips > 0)
        .map(({ letter, pips, lands }) => (
          <li key={letter}>
            <WithSymbols text={`{${letter}}`} /> {pips} in costs, {lands}{' '}
            {lands === 1 ? 'land' : 'lands'}
          </li>
        ))}
    </ul>
  );
}

interface CardButtonProps {
  card: PoolCard;
  /** What a click does, such as "Add". */
  deed: string;
  onClick: () => void;
  tag?: string;
  isSpent?: boolean;
}

export function CardButton({
  card: { faces },
  deed,
  onClick,
  tag,
  isSpent,
}: CardButtonProps): ReactNode {
  return (
    <button
      className="piece"
      aria-label={[`${deed} ${labelOf(faces[0]!)}`, tag].filter(Boolean).join(', ')}
      aria-description={speak(faces[0]!.text.join(' '))}
      aria-disabled={isSpent}
      onClick={() => isSpent !== true && onClick()}
      {...zoomOn(faces)}
    >
      <CardFace face={faces[0]!} />
      {tag && <span className="tag">{tag}</span>}
    </button>
  );
}

interface CardRowProps {
  card: PoolCard;
  deed: string;
  onClick?: () => void;
  /** More buttons. */
  children?: ReactNode;
}

export function CardRow({ card, deed, onClick, children }: CardRowProps): ReactNode {
  const { name, faces, count, isPlayable } = card;
  return (
    <li
      className={`card-row ${isPlayable ? '' : 'unplayable'}`}
      style={frameStyle(faces[0]!)}
      data-repeats
    >
      <button aria-label={`${deed} ${name}, ${count} here`} onClick={onClick} {...zoomOn(faces)}>
        <b>{count}</b>
        <span>{faces[0]!.name}</span>
        <WithSymbols text={faces[0]!.manaCost} />
      </button>
      {children}
    </li>
  );
}

/** Creatures, other spells and lands, each under a heading with their number. */
export function CardGroups({
  cards,
  row,
}: {
  cards: readonly PoolCard[];
  row: (card: PoolCard) => ReactNode;
}): ReactNode {
  const groupOf = (card: PoolCard): string => {
    if (isOfType(card, 'land')) return 'Lands';
    return isOfType(card, 'creature') ? 'Creatures' : 'Other spells';
  };
  return ['Creatures', 'Other spells', 'Lands'].map((title) => (
    <CardGroup
      key={title}
      title={title}
      cards={cards.filter((card) => groupOf(card) === title)}
      row={row}
    />
  ));
}

export function CardGroup({
  title,
  cards,
  row,
}: {
  title: string;
  cards: readonly PoolCard[];
  row: (card: PoolCard) => ReactNode;
}): ReactNode {
  if (cards.length === 0) return null;
  return (
    <section aria-label={title}>
      <h4>
        {title} <small>{sizeOf(cards)}</small>
      </h4>
      <ul>{cards.map(row)}</ul>
    </section>
  );
}

interface ColourFilterProps {
  wanted: string[];
  onChange: (wanted: string[]) => void;
}

export function ColourFilter({ wanted, onChange }: ColourFilterProps): ReactNode {
  const toggle = (color: string): void =>
    onChange(wanted.includes(color) ? wanted.filter((one) => one !== color) : [...wanted, color]);
  return Object.entries({ ...LETTERS, colorless: 'C' }).map(([color, letter]) => (
    <button
      key={color}
      className="colour"
      data-repeats
      aria-pressed={wanted.includes(color)}
      onClick={() => toggle(color)}
    >
      <WithSymbols text={`{${letter}}`} />
    </button>
  ));
}
