/** A permanent: a compact card that tilts when tapped, so that its name can still be read. */
import type { ReactNode } from 'react';
import type { Card } from '../../src/table/scene.ts';
import { Art, titleOf } from './CardFace.tsx';
import { isResized, isSummoningSick } from './describe.ts';
import { frameStyle } from './frames.ts';
import { Glyph } from './Symbols.tsx';

const PICTURED = new Set([
  'flying',
  'reach',
  'first strike',
  'double strike',
  'deathtouch',
  'lifelink',
  'trample',
  'vigilance',
  'menace',
  'defender',
  'haste',
  'hexproof',
  'shroud',
  'indestructible',
  'changeling',
  'infect',
]);

const LONG_TITLE = 20;

/** These counters stand in the corner, where the card prints their number. */
const IN_CORNER = ['loyalty', 'defense'];

function Corner({ card }: { card: Card }): ReactNode {
  if (!card.types.includes('creature')) {
    const count = card.counters.loyalty ?? card.counters.defense;
    return count !== undefined && <span className="size loyalty">{count}</span>;
  }
  const change = card.power + card.toughness - card.printedPower - card.printedToughness;
  const trend = !isResized(card) ? '' : change < 0 ? 'down' : 'up';
  return (
    <span className={`size ${trend}`}>
      {card.power}/{card.toughness}
    </span>
  );
}

export function Tile({ card }: { card: Card }): ReactNode {
  const title = titleOf(card);
  const isCreature = card.types.includes('creature');
  const counters = Object.entries(card.counters).filter(([kind]) => {
    return isCreature || !IN_CORNER.includes(kind);
  });
  const chosen = card.chosen?.creatureType ?? card.chosen?.color ?? card.chosen?.word;
  return (
    <>
      <span
        className={`tile ${card.kind} ${card.tapped ? 'tapped' : ''} ${card.faceDown ? 'face-down' : ''} ${card.isCommander ? 'leader' : ''}`}
        style={frameStyle(card)}
      >
        <b className={title.length > LONG_TITLE ? 'long' : ''}>{title}</b>
        <Art face={card} />
        {card.tapped && <Glyph name="tap" />}
      </span>
      <span className="badges">
        {counters.map(([kind, count]) => (
          <span key={kind} className="counter" data-kind={kind}>
            {count > 1 && `${count}× `}
            {kind}
          </span>
        ))}
        {[...card.marks, ...(chosen ? [chosen] : [])].map((mark) => (
          <span key={mark} className="counter">
            {mark}
          </span>
        ))}
      </span>
      <span className="keywords">
        {card.isCommander && <Glyph name="commander" />}
        {isSummoningSick(card) && <Glyph name="ability-summoning-sickness" />}
        {card.keywords
          .filter((keyword) => PICTURED.has(keyword))
          .map((keyword) => (
            <Glyph key={keyword} name={`ability-${keyword.replace(' ', '-')}`} />
          ))}
      </span>
      {card.damage > 0 && (
        <span className="damage">
          <Glyph name="counter-damage" />
          {card.damage}
        </span>
      )}
      {(card.attacking !== null || card.blocking !== null) && (
        <span className="role">
          <Glyph name={card.attacking === null ? 'toughness' : 'power'} />
        </span>
      )}
      <Corner card={card} />
    </>
  );
}
