/**
 * Every column of an observation. Trained policies depend on these, so within a version a column
 * keeps its place and its meaning, and something new takes a spare column at the end of its row.
 * For that reason the lists of words are written out here, and not taken from the rules.
 */
import { Row } from './columns.ts';

const LAYOUT_VERSION = 1;

const MANA = ['W', 'U', 'B', 'R', 'G', 'C'] as const;
const COLORS = ['white', 'blue', 'black', 'red', 'green'] as const;

function list<const Words extends string>(words: Words): Split<Words>[] {
  return words.split(' ') as Split<Words>[];
}

type Split<Words extends string> = Words extends `${infer First} ${infer Rest}`
  ? First | Split<Rest>
  : Words;

const TYPES = list(
  'kindred enchantment artifact land creature planeswalker battle instant sorcery',
);

// What a piece of a definition does. This block is part of three of the rows below.
const text = new Row();
export const TEXT = {
  terms: {
    ability: text.words(
      'ability',
      list('spell activated triggered static additionalCost alternativeCost'),
    ),
    keyword: text.words('keyword', list('enchant equip ward flashback cycling')),
    effect: text.words('effect', [
      ...list('damage destroy sacrifice discard counter fight tap untap attach copy putCounters'),
      ...list('removeCounters createTokens draw mill scry surveil search gainLife loseLife'),
      ...list('payLife addMana may if modes apply'),
    ]),
    to: text.words('to', list('hand graveyard battlefield exile library')),
    static: text.words('static', list('modify combat forbid replace cost permit')),
    change: text.words('change', list('boost gain lose control')),
    on: text.words('on', list('move cast attack damage step')),
    select: text.words('select', list('all choice')),
    test: text.words('test', list('player opponent')),
    type: text.words('type', list('creature land')),
    counter: text.words('counter', list('+1/+1 -1/-1')),
  },
  otherTerms: text.hashed('other', 18),
  targets: text.one('targets'),
  variable: text.one('variableAmounts'),
  costMana: text.one('cost.mana'),
  costTap: text.one('cost.tap'),
  amount: text.words(
    'amount',
    list('damage draw gainLife loseLife createTokens putCounters mill power toughness'),
  ),
  width: text.padTo(96),
};

function withText(row: Row): number {
  return row.append(text.names.map((name) => `text.${name}`));
}

const globals = new Row();
export const GLOBAL = {
  turn: globals.one('turn'),
  step: globals.words('step', [
    ...list('mulligan untap upkeep draw main1 beginCombat declareAttackers declareBlockers'),
    ...list('firstStrikeDamage combatDamage endCombat main2 end cleanup other'),
  ]),
  daytime: globals.words('daytime', list('day night')),
  stackSize: globals.one('stackSize'),
  objects: globals.one('objects'),
  objectsOmitted: globals.one('objectsOmitted'),
  deciding: globals.one('deciding'),
  kind: globals.words('kind', [
    ...list('mulligan priority attack block assignDamage target choose confirm mode number cost'),
    ...list('payment trigger replacement option'),
  ]),
  reason: globals.hashed('reason', 16),
  sourceRow: globals.one('sourceRow'),
  subjectRow: globals.one('subjectRow'),
  lethal: globals.one('lethal'),
  picked: globals.one('picked'),
  options: globals.one('options'),
  page: globals.one('page'),
  pages: globals.one('pages'),
  text: withText(globals),
  anyName: globals.one('anyName'),
  width: globals.padTo(176),
};

const player = new Row();
export const PLAYER = {
  active: player.one('active'),
  deciding: player.one('deciding'),
  lost: player.one('lost'),
  life: player.one('life'),
  handSize: player.one('handSize'),
  librarySize: player.one('librarySize'),
  graveyardSize: player.one('graveyardSize'),
  landsPlayed: player.one('landsPlayed'),
  mulligans: player.one('mulligans'),
  lands: player.one('lands'),
  untappedLands: player.one('untappedLands'),
  creatures: player.one('creatures'),
  power: player.one('power'),
  toughness: player.one('toughness'),
  mana: player.words('mana', MANA),
  counters: player.words('counters', list('poison energy other')),
  marks: player.words('marks', ['monarch', 'initiative', "city's blessing", 'other']),
  speed: player.one('speed'),
  room: player.hashed('room', 8),
  width: player.padTo(48),
};

// The characteristics that an object has now. This block ends the object's row.
const card = new Row();
export const CARD = {
  manaValue: card.one('manaValue'),
  symbols: card.words('symbols', [...MANA, 'X']),
  color: card.words('color', COLORS),
  supertype: card.words('supertype', list('basic legendary snow world')),
  type: card.words('type', TYPES),
  landType: card.words('subtype', list('Plains Island Swamp Mountain Forest')),
  subtype: card.hashed('subtype', 16),
  allCreatureTypes: card.one('allCreatureTypes'),
  keyword: card.words('keyword', [
    ...list('flying reach deathtouch lifelink trample vigilance menace defender haste flash'),
    ...list('hexproof shroud indestructible changeling convoke wither infect devoid delve'),
    ...list('improvise phasing daybound nightbound ascend'),
    ...(['first strike', 'double strike', 'split second', 'start your engines'] as const),
  ]),
  text: withText(card),
  width: card.names.length,
};

const PLACES = list('stack battlefield hand command exile phasedOut library graveyard elsewhere');
export type Place = (typeof PLACES)[number];

const object = new Row();
export const OBJECT = {
  present: object.one('present'),
  zone: object.words('zone', PLACES),
  depth: object.one('depth'),
  kind: object.words('kind', list('card token copy ability emblem')),
  mine: object.one('mine'),
  controller: object.one('controller'),
  owner: object.one('owner'),
  power: object.one('power'),
  toughness: object.one('toughness'),
  damage: object.one('damage'),
  tapped: object.one('tapped'),
  sick: object.one('sick'),
  transformed: object.one('transformed'),
  faceDown: object.one('faceDown'),
  otherFaces: object.one('otherFaces'),
  marks: object.hashed('marks', 4),
  counters: object.words('counters', list('+1/+1 -1/-1 loyalty other')),
  attacking: object.one('attacking'),
  blocked: object.one('blocked'),
  blocking: object.one('blocking'),
  declared: object.one('declared'),
  isSource: object.one('isSource'),
  targeted: object.one('targeted'),
  x: object.one('x'),
  modes: object.words('mode', list('1 2 3 4 other')),
  chosenColor: object.words('chosen', COLORS),
  chosenWord: object.hashed('chosen', 4),
  attachedTo: object.one('attachedTo'),
  against: object.one('against'),
  firstTarget: object.one('firstTarget'),
  secondTarget: object.one('secondTarget'),
  card: object.append(card.names),
  width: object.padTo(240),
};

const option = new Row();
export const OPTION = {
  type: option.words('type', [
    ...list('pass keep mulligan yes no done play cast plot special activate object player number'),
    ...list('option ability nextPage'),
  ]),
  objectRow: option.one('objectRow'),
  playerRow: option.one('playerRow'),
  self: option.one('self'),
  number: option.one('number'),
  mana: option.words('mana', MANA),
  word: option.hashed('word', 16),
  wordAgain: option.hashed('wordAgain', 16, 1),
  matchesMine: option.one('matchesMine'),
  matchesOthers: option.one('matchesOthers'),
  text: withText(option),
  width: option.padTo(168),
};

/** A library with more different cards shows those whose names come first. */
export const LIBRARY_ROWS = 128;

const library = new Row();
export const LIBRARY = {
  card: library.one('card'),
  count: library.one('count'),
  manaValue: library.one('manaValue'),
  color: library.words('color', COLORS),
  type: library.words('type', TYPES),
  width: library.padTo(20),
};

const ENDS = list('library hand stack battlefield graveyard exile command other');

const event = new Row();
export const EVENT = {
  type: event.words('type', [
    ...list('move cast activate trigger copy target attack block attach control transform damage'),
    ...list('gainLife loseLife putCounters removeCounters action reveal choose shuffle mulligan'),
    ...list('lose'),
  ]),
  turnsAgo: event.one('turnsAgo'),
  playerRow: event.one('playerRow'),
  card: event.one('card'),
  objectRow: event.one('objectRow'),
  otherCard: event.one('otherCard'),
  other: event.one('other'),
  amount: event.one('amount'),
  from: event.words('from', ENDS),
  to: event.words('to', ENDS),
  word: event.hashed('word', 12),
  width: event.padTo(64),
};

export interface Layout {
  readonly version: number;
  /** The name of each column, in order. A row is as wide as its list. */
  readonly globals: readonly string[];
  readonly players: readonly string[];
  readonly objects: readonly string[];
  readonly options: readonly string[];
  readonly library: readonly string[];
  readonly events: readonly string[];
}

export const LAYOUT: Layout = {
  version: LAYOUT_VERSION,
  globals: globals.names,
  players: player.names,
  objects: object.names,
  options: option.names,
  library: library.names,
  events: event.names,
};
