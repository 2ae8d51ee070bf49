/** The window for one card of a position: where it lies, and its status. */
import type { ReactNode } from 'react';
import type { Details, Layout, PlacedCard, PlacedZone } from '../../src/table/position/layout.ts';
import type { Card, Face } from '../../src/table/scene.ts';
import { Dialog } from '../app/Dialog.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import {
  addCard,
  editCard,
  labelOf,
  letterOf,
  moveCard,
  removeCard,
  ZONE_NAMES,
} from './editing.ts';
import { Check, Count, Counters, Select, type Options } from './fields.tsx';

const ZONES = Object.entries(ZONE_NAMES) as [PlacedZone, string][];
const COMBAT = [
  'declareAttackers',
  'declareBlockers',
  'firstStrikeDamage',
  'combatDamage',
  'endCombat',
];
const FACES: Options<Details['faceDown']> = [
  [undefined, 'Face up'],
  [true, 'Face down'],
  ['manifested', 'Manifested'],
  ['cloaked', 'Cloaked'],
];

interface EditorProps {
  layout: Layout;
  card: PlacedCard;
  /** The players'. */
  names: string[];
  /** As printed, and as it is on the board, if it is there. */
  faces: Face[];
  drawn: Card | undefined;
  problem: string | undefined;
  onClose: () => void;
}

function playersOf(names: string[]): Options<string> {
  return names.map((name, seat) => [letterOf(seat), name]);
}

/** The other cards in those zones. Namesakes are numbered. */
function cardsOf({ layout, card, names }: EditorProps, zones: PlacedZone[]): Options<string> {
  const others = layout.cards.filter(
    (one) => one !== card && zones.includes(one.zone) && !one.details.ability,
  );
  const words = others.map(({ details, seat, zone }) => {
    return `${details.card} (${names[seat]}${zone === 'battlefield' ? '' : `, ${zone}`})`;
  });
  return others.map((other, index) => {
    const earlier = words.slice(0, index).filter((one) => one === words[index]).length;
    return [labelOf(other), earlier === 0 ? words[index]! : `${words[index]} ${earlier + 1}`];
  });
}

function PermanentFields(props: EditorProps): ReactNode {
  const { layout, card, names, faces, drawn } = props;
  const { details } = card;
  const edit = (part: Partial<Details>): void => editCard(card.id, part);
  const { types, subtypes, text } = drawn ?? faces[0]!;
  const isCreature = types.includes('creature');
  const isAttachment = subtypes.some((one) => ['Aura', 'Equipment', 'Fortification'].includes(one));
  const mayAttack = isCreature && card.seat === layout.active && COMBAT.includes(layout.step);
  const defenders = [...playersOf(names).filter((_, seat) => seat !== card.seat)];
  const usual = [
    ...(isCreature ? ['+1/+1', '-1/-1'] : []),
    ...(types.includes('planeswalker') ? ['loyalty'] : []),
  ];
  return (
    <>
      <div className="checks">
        <Check label="Tapped" value={details.tapped} onChange={(tapped) => edit({ tapped })} />
        <Check label="New this turn" value={details.sick} onChange={(sick) => edit({ sick })} />
        <Check label="Token" value={details.token} onChange={(token) => edit({ token })} />
        {faces.length > 1 && (
          <Check
            label="Back face"
            value={details.transformed}
            onChange={(transformed) => edit({ transformed })}
          />
        )}
      </div>
      <Select
        label="Face"
        value={details.faceDown || undefined}
        options={FACES}
        onChange={(faceDown) => edit({ faceDown })}
      />
      <Select
        label="Owner"
        value={details.owner}
        options={[
          [undefined, 'Its controller'],
          ...(playersOf(names) as Options<Details['owner']>),
        ]}
        onChange={(owner) => edit({ owner })}
      />
      {(isAttachment || details.attachedTo) && (
        <Select
          label="Attached to"
          value={details.attachedTo}
          options={[
            [undefined, 'Nothing'],
            ...cardsOf(props, ['battlefield']),
            ...playersOf(names),
          ]}
          onChange={(attachedTo) => edit({ attachedTo })}
        />
      )}
      {(mayAttack || details.attacking) && (
        <Select<Details['attacking']>
          label="Attacks"
          value={details.attacking}
          options={[[undefined, 'Nobody'], ...defenders]}
          onChange={(attacking) => edit({ attacking, tapped: attacking ? true : details.tapped })}
        />
      )}
      {(/\bchoose an? (color|creature type)/i.test(text.join()) || details.chosen) && (
        <label>
          <span>Chosen</span>
          <input
            placeholder="A colour or a creature type"
            defaultValue={details.chosen}
            onBlur={({ target }) => edit({ chosen: target.value.trim() || undefined })}
          />
        </label>
      )}
      {isCreature && (
        <Count
          label="Damage"
          value={details.damage ?? 0}
          onChange={(damage) => edit({ damage: damage || undefined })}
        />
      )}
      <Counters
        counters={details.counters ?? drawn?.counters ?? {}}
        usual={usual}
        onChange={(counters) => edit({ counters })}
      />
    </>
  );
}

function SpellFields(props: EditorProps): ReactNode {
  const { card, names, faces } = props;
  const { targets = [], modes = [], x = 0 } = card.details;
  const edit = (part: Partial<Details>): void => editCard(card.id, part);
  const face = faces.find(({ name }) => name === card.details.card) ?? faces[0]!;
  const offered = [...playersOf(names), ...cardsOf(props, ['battlefield', 'stack', 'graveyard'])];
  const aim = (index: number, target: string | undefined): void => {
    const next =
      target === undefined ? targets.toSpliced(index, 1) : targets.toSpliced(index, 1, target);
    edit({ targets: next.length > 0 ? next : undefined });
  };
  const choose = (mode: number, isChosen: boolean | undefined): void => {
    const next = isChosen ? [...modes, mode].sort() : modes.filter((one) => one !== mode);
    edit({ modes: next.length > 0 ? next : undefined });
  };
  const isKicked = card.details.using?.includes('kicker');
  return (
    <>
      {faces.length > 1 && (
        <Select
          label="Cast as"
          value={card.details.card}
          options={faces.map(({ name }) => [name, name])}
          onChange={(name) => edit({ card: name })}
        />
      )}
      {face.text
        .filter((line) => line.startsWith('•'))
        .map((line, index) => (
          <Check
            key={index}
            label={line.slice(1)}
            value={modes.includes(index + 1)}
            onChange={(isChosen) => choose(index + 1, isChosen)}
          />
        ))}
      {face.text.some((line) => line.startsWith('Kicker')) && (
        <Check
          label="Kicked"
          value={isKicked}
          onChange={(kicked) => edit({ using: kicked ? ['kicker'] : undefined })}
        />
      )}
      {face.manaCost.includes('{X}') && (
        <Count label="X" value={x} onChange={(value) => edit({ x: value })} />
      )}
      {[...targets, undefined].map((target, index) => (
        <Select
          key={index}
          label={`Target ${index + 1}`}
          value={target}
          options={[[undefined, index === 0 ? 'The first that is legal' : 'None'], ...offered]}
          onChange={(next) => aim(index, next)}
        />
      ))}
    </>
  );
}

export function CardEditor(props: EditorProps): ReactNode {
  const { card, names, faces, drawn, problem, onClose } = props;
  const { id, seat, zone, details } = card;
  const remove = (): void => {
    removeCard(card);
    onClose();
  };
  return (
    <Dialog title={details.card} onClose={onClose} className="inspector">
      <div className="inspector-columns">
        <CardFace face={drawn ?? faces[0]!} />
        <div className="placing">
          {problem && <p className="problem">{problem}</p>}
          <Select
            label="Player"
            value={seat}
            options={names.map((name, index) => [index, name])}
            onChange={(next) => moveCard(card, { seat: next, zone })}
          />
          <Select
            label="Zone"
            value={zone}
            options={ZONES}
            onChange={(next) => moveCard(card, { seat, zone: next })}
          />
          {zone === 'battlefield' && <PermanentFields {...props} />}
          {zone === 'stack' && <SpellFields {...props} />}
          {zone === 'exile' && (
            <Check
              label="Face down"
              value={details.faceDown === true}
              onChange={(faceDown) => editCard(id, { faceDown })}
            />
          )}
          {zone !== 'command' &&
            zone !== 'stack' &&
            (faces[0]!.supertypes.includes('legendary') || details.commander) && (
              <Check
                label="Commander"
                value={details.commander}
                onChange={(commander) => editCard(id, { commander })}
              />
            )}
          <div className="buttons">
            <button data-repeats onClick={() => addCard(card, details)}>
              Add a copy
            </button>
            <button onClick={remove}>Remove</button>
            <button className="primary" onClick={onClose}>
              Done
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
