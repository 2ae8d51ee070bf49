/** A player: life, mana, counters and the zones to browse. */
import { useState, type ReactNode } from 'react';
import type { DrawnBoard, Card } from '../../src/table/scene.ts';
import { CardFace, titleOf } from '../cards/CardFace.tsx';
import { Tile } from '../cards/Tile.tsx';
import { Glyph, WithSymbols } from '../cards/Symbols.tsx';
import { fightOf, incomingOf } from './combat.ts';
import { ownedBy } from './owners.ts';
import { Piece } from './Piece.tsx';
import { spotOf, useTouch } from './touch.ts';

interface ZoneProps {
  owner: { name: string; seat: number };
  zone: string;
  glyph: string;
  size: number;
  cards: Card[];
  /** What else is known of its cards. */
  notes?: string[];
}

function Zone({ owner, zone, glyph, size, cards, notes = [] }: ZoneProps): ReactNode {
  const { marks, browse } = useTouch();
  const place = { seat: owner.seat, zone: zone.toLowerCase() };
  const isLit = zone !== 'Hand' && cards.some(({ id }) => marks.has(spotOf({ object: id })));
  return (
    <button
      className={`zone ${isLit ? 'lit' : ''}`}
      aria-label={`${ownedBy(zone, owner.name)}: ${size}${isLit ? ', with a card to use' : ''}`}
      title={zone}
      data-zone={place.zone}
      data-holds={
        zone === 'Hand' ? undefined : cards.map(({ id }) => spotOf({ object: id })).join(' ')
      }
      onClick={() => browse(ownedBy(zone, owner.name), cards, notes, place)}
    >
      <Glyph name={glyph} />
      <span className="zone-name">{zone}</span>
      <b>{size}</b>
    </button>
  );
}

function Life({ life, told }: { life: number; told: number }): ReactNode {
  const [last, setLast] = useState({ life, told, change: 0 });
  if (last.life !== life || last.told !== told) {
    // The log shrinks when the game is wound back, and then no life was gained or lost.
    const change = last.life === life ? last.change : life - last.life;
    setLast({ life, told, change: told < last.told ? 0 : change });
  }
  return (
    <span className={`life ${life <= 5 ? 'low' : ''}`}>
      {life}
      {last.change !== 0 && (
        <span key={life} className={`life-change ${last.change > 0 ? 'gain' : ''}`}>
          {last.change > 0 ? `+${last.change}` : `−${-last.change}`}
        </span>
      )}
    </span>
  );
}

export interface PlateProps {
  board: DrawnBoard;
  seat: number;
  /** The length of the log. */
  told: number;
}

export function Plate({ board, seat, told }: PlateProps): ReactNode {
  const { marks, click, plan } = useTouch();
  const player = board.seats[seat]!;
  const { name, graveyard, exile } = player;
  const owner = { name, seat };
  const spot = spotOf({ player: seat });
  const mark = marks.get(spot);
  const chips = [
    ...Object.entries(player.counters).map(([kind, count]) => `${count} ${kind}`),
    ...player.marks,
    ...(player.speed > 0 ? [`speed ${player.speed}`] : []),
    ...(player.room === null ? [] : [`room: ${player.room}`]),
    ...(player.lost ? ['out of the game'] : []),
  ];
  const isActive = board.active === seat && board.turn > 0;
  const label = [name, `${player.life} life`, isActive && 'active player', mark?.words];
  const incoming = incomingOf(board, fightOf(board, plan), seat);
  const cards = player.command.filter(({ kind }) => kind === 'card');
  const emblems = player.command.filter(({ kind }) => kind !== 'card');
  const library = player.library.map(({ card }) => card);
  const phased = board.phasedOut.filter(({ controller }) => controller === seat);
  const added = board.zones.filter((zone) => (zone.player ?? board.viewer) === seat);
  return (
    <div className={`plate ${isActive ? 'active' : ''}`}>
      <button
        className={`player ${mark?.look ?? ''}`}
        data-spot={spot}
        aria-label={label.filter(Boolean).join(', ')}
        onClick={() => click({ player: seat })}
      >
        <span className="player-name">{name}</span>
        <Life life={player.life} told={told} />
        {mark?.tag && <span className="tag">{mark.tag}</span>}
      </button>
      <div className="zones">
        <Zone
          owner={owner}
          zone="Hand"
          glyph="multiple"
          size={player.handSize}
          cards={player.hand}
        />
        <Zone
          owner={owner}
          zone="Library"
          glyph="library"
          size={player.librarySize}
          cards={library}
          notes={player.jumbled}
        />
        <Zone
          owner={owner}
          zone="Graveyard"
          glyph="graveyard"
          size={graveyard.length}
          cards={graveyard.toReversed()}
        />
        <Zone owner={owner} zone="Exile" glyph="exile" size={exile.length} cards={exile} />
        {phased.length > 0 && (
          <Zone
            owner={owner}
            zone="Phased out"
            glyph="counter-void"
            size={phased.length}
            cards={phased}
          />
        )}
        {added.map(({ name: zone, size, cards }) => (
          <Zone key={zone} owner={owner} zone={zone} glyph="token" size={size} cards={cards} />
        ))}
      </div>
      {cards.length > 0 && (
        <div className="command">
          {cards.map((card) => (
            <Piece key={card.id} card={card} words="in the command zone">
              {seat === board.viewer ? <CardFace face={card} /> : <Tile card={card} />}
            </Piece>
          ))}
        </div>
      )}
      <div className="chips">
        {incoming && (
          <span className={`incoming ${incoming.total >= player.life ? 'deadly' : ''}`}>
            <Glyph name="power" /> {incoming.total} incoming
            {incoming.fromCommanders > 0 && `, ${incoming.fromCommanders} by commander`}
          </span>
        )}
        {player.mana !== '' && (
          <span className="pool" role="group" aria-label="Mana pool">
            <WithSymbols text={player.mana} />
          </span>
        )}
        {chips.map((chip) => (
          <span key={chip}>{chip}</span>
        ))}
        {emblems.map((card) => (
          <Piece key={card.id} card={card} className="emblem" words="in the command zone">
            <Glyph name="commander" /> {titleOf(card)}
          </Piece>
        ))}
        {player.tallies.map((tally) => (
          <span key={tally} className="tally">
            <WithSymbols text={tally} />
          </span>
        ))}
      </div>
    </div>
  );
}
