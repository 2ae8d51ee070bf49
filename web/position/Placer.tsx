/** Finds cards and puts them in a zone, whose cards it lists. */
import { useCallback, useState, type ReactNode } from 'react';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import type { Placeable } from '../../src/table/position/desk.ts';
import type { Layout, PlacedCard, PlacedZone } from '../../src/table/position/layout.ts';
import { GetAllCards, useImportedCount } from '../app/GetAllCards.tsx';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { useAnswer } from '../app/useAnswer.ts';
import { frameStyle } from '../cards/frames.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { zoomOn } from '../cards/Zoom.tsx';
import { addCard, removeCard, replaceWith, ZONE_NAMES, type Place } from './editing.ts';
import { Select } from './fields.tsx';

const BASICS = { Plains: '{W}', Island: '{U}', Swamp: '{B}', Mountain: '{R}', Forest: '{G}' };
const FIRST_HINT = `Type a name, or a token such as "1/1 white Soldier token", and press Enter.
Click a card or a life total to change it. Drag a card to move it, or an Aura to attach it.`;
const ZONES = Object.entries(ZONE_NAMES) as [PlacedZone, string][];

interface PlacerProps {
  layout: Layout;
  names: string[];
  named: ReadonlyMap<string, PoolCard>;
  place: Place;
  onPlace: (place: Place) => void;
  onEdit: (id: number) => void;
}

interface RowProps {
  card: PoolCard;
  label: string;
  onClick: () => void;
  children?: ReactNode;
}

function Row({ card: { name, faces, isPlayable }, label, onClick, children }: RowProps): ReactNode {
  return (
    <li
      className={`card-row ${isPlayable ? '' : 'unplayable'}`}
      style={frameStyle(faces[0]!)}
      data-repeats
    >
      <button aria-label={label} onClick={onClick} {...zoomOn(faces)}>
        <span>{name}</span>
        <WithSymbols text={faces[0]!.manaCost} />
      </button>
      {children}
    </li>
  );
}

/** "3 Forest" asks for three. */
function readQuery(typed: string): { count: number; words: string } {
  const [, count = '1', words = ''] = /^(?:([1-9]\d?)x?\s+)?(.*)$/.exec(typed.trim()) ?? [];
  return { count: Number(count), words };
}

async function search(words: string, others: Layout['others']): Promise<Placeable[]> {
  await ready;
  return words === '' ? [] : host.position.search(words, { others });
}

export function Placer({ layout, names, named, place, onPlace, onEdit }: PlacerProps): ReactNode {
  const { others } = layout;
  const [typed, setTyped] = useState('');
  const { count, words } = readQuery(typed);
  const found = useAnswer(useCallback(() => search(words, others), [words, others]));
  const imported = useImportedCount();
  const here = layout.cards.filter(({ seat, zone }) => seat === place.seat && zone === place.zone);

  const add = ({ name, faces, standIns }: Placeable): void => {
    const isSpell = faces[0]!.types.some((type) => type === 'instant' || type === 'sorcery');
    const zone = isSpell && place.zone === 'battlefield' ? 'hand' : place.zone;
    const card = zone === 'stack' ? faces[0]!.name : name;
    const id = standIns
      ? addCard({ ...place, zone: 'battlefield' }, { card, token: true }, count, {
          ...others,
          standIns,
        })
      : addCard({ ...place, zone }, { card }, count);
    setTyped('');
    if (zone === 'stack' || (zone === 'battlefield' && faces[0]!.subtypes.includes('Aura')))
      onEdit(id);
  };
  const type = (text: string): void => {
    const code = /#position\/(\S+)/.exec(text)?.[1];
    setTyped(code === undefined ? text : '');
    if (code !== undefined) void replaceWith(() => host.position.readLink(code));
  };
  const rowOf = (card: PlacedCard): ReactNode => {
    const known = named.get(card.details.card);
    return (
      known && (
        <Row
          key={card.id}
          card={known}
          label={`Edit ${known.name}`}
          onClick={() => onEdit(card.id)}
        >
          <button aria-label={`Remove ${known.name}`} onClick={() => removeCard(card)}>
            ×
          </button>
        </Row>
      )
    );
  };
  return (
    <section className="placer" aria-label="Place cards">
      <div className="pair">
        <Select
          isBare
          label="Whose cards"
          value={place.seat}
          options={names.map((name, seat) => [seat, name])}
          onChange={(seat) => onPlace({ ...place, seat })}
        />
        <Select
          isBare
          label="Where cards go"
          value={place.zone}
          options={ZONES}
          onChange={(zone) => onPlace({ ...place, zone })}
        />
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          // What is listed may be the answer to fewer letters.
          search(words, others).then(([first]) => first && add(first), notify);
        }}
      >
        <input
          type="search"
          aria-label="Find a card to place"
          placeholder="Add a card, such as: 2 Serra Angel"
          autoFocus
          value={typed}
          onChange={({ target }) => type(target.value)}
        />
      </form>
      <div className="basics">
        {Object.entries(BASICS).map(([card, symbol]) => (
          <button
            key={card}
            aria-label={`Add ${card}`}
            title={card}
            data-repeats
            onClick={() => addCard(place, { card })}
          >
            <WithSymbols text={symbol} />
          </button>
        ))}
      </div>
      {words === '' ? (
        <ul aria-label="Cards here">
          {here.map(rowOf)}
          {here.length === 0 && (
            <li className="hint">
              {layout.cards.length === 0 ? FIRST_HINT : 'No card has been placed here.'}
            </li>
          )}
          {place.zone === 'library' && (
            <li className="hint">
              Below lie {layout.players[place.seat]!.blanks} blank cards (Wastes).
            </li>
          )}
        </ul>
      ) : (
        <ul aria-label="Cards found" className="found">
          {found?.map((card) => (
            <Row
              key={card.name}
              card={card}
              label={`Place ${card.name}`}
              onClick={() => add(card)}
            />
          ))}
          {found?.length === 0 && <li className="hint">No card has those words.</li>}
          {found && imported === 0 && (
            <li className="hint">
              Only the bundled cards are here so far. <GetAllCards />
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
