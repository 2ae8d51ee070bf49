/**
 * The subject is what is paid for. It is an invented card, so that the oracle knows its cost by
 * construction:
 *
 * - `typeLine`, and `mana` in symbols;
 * - `helper`: Convoke, Improvise or Delve;
 * - `extra`: a key of `EXTRA_COSTS`;
 * - for an ability, `ownManaAbility` (its source's other ability), `taps` and `sick`.
 */
import { LETTERS, symbolsOf } from './mana.ts';

export const SUBJECT = 'Test Subject';

export function isAbility(subject) {
  return subject.ownManaAbility !== undefined;
}

function permanents(view, type) {
  return view.battlefield.filter((one) => one.controller === 0 && one.types.includes(type));
}

const leaving = (zone) => (object) => ({ trace: `${object.name} leaves ${zone}` });
const tapping = (object) => ({ trace: `${object.name} taps`, tapped: object.id });
const untapped = (objects) => objects.filter((object) => !object.tapped);

function sacrificing(type) {
  return (view) => permanents(view, type).map(leaving('battlefield'));
}

/** The ways to pay each in a view. A way's `trace` is what it leaves in the events. */
export const EXTRA_COSTS = {
  'sacrifice a creature': sacrificing('creature'),
  'sacrifice an artifact': sacrificing('artifact'),
  'sacrifice a land': sacrificing('land'),
  'discard a card': (view) => view.players[0].hand.map(leaving('hand')),
  'exile a card from your graveyard': (view) => cardsInGraveyard(view).map(leaving('graveyard')),
  'tap an untapped creature you control': (view) =>
    untapped(permanents(view, 'creature')).map(tapping),
  'pay 3 life': () => [{ life: 3 }],
  'pay {E}': (view) =>
    view.players[0].counters.energy > 0 ? [{ trace: 'player 0 loses energy' }] : [],
};

function cardsInGraveyard(view) {
  return view.players[0].graveyard.filter(({ kind }) => kind === 'card');
}

/** What can stand in for mana (CR 702.51a, 702.126a, 702.66a). */
export const HELPERS = {
  Convoke: (view) =>
    untapped(permanents(view, 'creature')).map((creature) => ({
      ...tapping(creature),
      types: creature.colors.map((color) => LETTERS[color]),
    })),
  Improvise: (view) =>
    untapped(permanents(view, 'artifact')).map((artifact) => ({ ...tapping(artifact), types: [] })),
  Delve: (view) =>
    cardsInGraveyard(view).map((card) => ({ ...leaving('graveyard')(card), types: [] })),
};

/** Each way to pay what is not mana: its traces, its life, and the helpers that it leaves free. */
export function waysBesideMana(subject, view) {
  const fixed = [];
  if (subject.taps) {
    const source = view.battlefield.find(({ name }) => name === SUBJECT);
    if (source === undefined || source.tapped) return [];
    // CR 302.6.
    const isSick = source.sick && source.types.includes('creature');
    if (isSick && !source.keywords.includes('haste')) return [];
    fixed.push(tapping(source));
  }
  const helpers = subject.helper ? HELPERS[subject.helper](view) : [];
  const extras = subject.extra ? EXTRA_COSTS[subject.extra](view) : [{}];
  const tapSame = (one, other) => one.tapped !== undefined && one.tapped === other.tapped;
  return extras
    .filter((extra) => !fixed.some((part) => tapSame(part, extra)))
    .map((extra) => ({
      traces: [...fixed, extra].flatMap(({ trace }) => trace ?? []),
      life: extra.life ?? 0,
      helpers: helpers.filter((helper) => !tapSame(helper, extra)),
    }));
}

/** The subject's card, with Scryfall's field names. */
export function cardOf(subject) {
  const { typeLine, mana, helper, extra } = subject;
  const card = { name: SUBJECT, type_line: typeLine };
  if (typeLine.includes('Creature')) Object.assign(card, { power: '2', toughness: '2' });
  const effect = mana.includes('X') ? 'You gain X life.' : 'You gain 1 life.';
  if (isAbility(subject)) {
    const parts = [mana, subject.taps && '{T}', extra && extra[0].toUpperCase() + extra.slice(1)];
    const cost = parts.filter(Boolean).join(', ');
    return { ...card, oracle_text: `${subject.ownManaAbility}\n${cost}: ${effect}` };
  }
  const lines = [
    extra && `As an additional cost to cast this spell, ${extra}.`,
    helper,
    /Instant|Sorcery/.test(typeLine) && effect,
  ];
  return { ...card, mana_cost: mana, oracle_text: lines.filter(Boolean).join('\n') };
}

/**
 * Whether the subject's spell or source passes a filter of a card definition, or `undefined` if
 * that cannot be told. `isMine`: the filter is on a card of the subject's controller.
 */
export function passes(subject, filter, isMine = true) {
  const results = filter.map((test) => passesTest(subject, test, isMine));
  if (results.includes(false)) return false;
  return results.includes(undefined) ? undefined : true;
}

function passesTest(subject, test, isMine) {
  const words = subject.typeLine.toLowerCase().split(' ');
  const letters = isAbility(subject) ? [] : symbolsOf(subject.mana).join('/').split('/');
  const colors = Object.keys(LETTERS).filter((color) => letters.includes(LETTERS[color]));
  switch (test.test) {
    case 'type':
    case 'subtype':
    case 'supertype':
      return words.includes(test[test.test].toLowerCase());
    case 'color':
      return colors.includes(test.color);
    case 'zone':
      return test.zone === (isAbility(subject) ? 'battlefield' : 'stack') || undefined;
    case 'status':
      return {
        spell: !isAbility(subject),
        colorless: colors.length === 0,
        multicolored: colors.length > 1,
      }[test.status];
    case 'cast':
      return test.by?.select === 'you' && test.from === undefined ? isMine : undefined;
    case 'not': {
      const result = passesTest(subject, test.of, isMine);
      return result === undefined ? undefined : !result;
    }
    case 'any': {
      const results = test.of.map((filter) => passes(subject, filter, isMine));
      if (results.includes(true)) return true;
      return results.includes(undefined) ? undefined : false;
    }
    default:
      return undefined;
  }
}

/** Every node of a piece of a card definition that has this key. */
export function nodesWith(key, piece) {
  if (piece === null || typeof piece !== 'object') return [];
  const inner = Object.values(piece).flatMap((value) => nodesWith(key, value));
  return key in piece ? [piece, ...inner] : inner;
}

/** Whether mana of this ability can be spent on the subject (CR 106.6), or `undefined`. */
export function acceptsManaOf(subject, ability) {
  const only = nodesWith('only', ability)[0]?.only;
  if (only === undefined) return true;
  const filter = isAbility(subject) ? only.abilitiesOf : only.spells;
  return filter !== undefined && passes(subject, filter);
}

/** The generic mana that the board adds to the subject's cost (CR 601.2f), or `undefined`. */
export function costChange(subject, view) {
  let change = 0;
  for (const { abilities, controller } of view.battlefield) {
    for (const ability of abilities.filter((one) => one.ability === 'static')) {
      for (const effect of nodesWith('static', ability)) {
        if (effect.static !== 'cost' || effect.what.select === 'self') continue;
        const isPlain = !ability.while && !effect.symbols && ability.statics.includes(effect);
        if (!isPlain || typeof effect.amount !== 'number' || !effect.what.filter) return undefined;
        const applies = passes(subject, effect.what.filter, controller === 0);
        if (applies === undefined) return undefined;
        if (applies) change += effect.amount;
      }
    }
  }
  return change;
}
