/** One choice as a piece of a sentence, taken down while the game can say what everything is called. */
import { isPlayer, type PlayerId } from '../../../model/ids.ts';
import { printAbility } from '../../../oracle/index.ts';
import type { Listed } from '../../../rules/abilities/ability-set.ts';
import type { Way } from '../../../rules/casting/ways.ts';
import { verbOf, wordsOfAlternatives } from '../../../rules/effects/flow.ts';
import type { SourceUse } from '../../../rules/payment/debt.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { isAnnouncing } from '../../../rules/turn/machine.ts';
import { seatOf } from '../../format/scenario.ts';
import { wordsOfCost } from '../../naming/cost-words.ts';
import { isDetail } from '../lines/route.ts';
import { abilityText, listOf, modeText, nameOf, nounFor, spaced } from './nouns.ts';

/** A verb in its two forms: `cast`, `casting`. */
export type Verb = readonly [plain: string, participle: string];

export interface Phrase {
  readonly question: Question;
  /** Who chooses: empty for the reader, and otherwise `they` or `player C`. */
  readonly actor: string;
  /** It is a part of casting a spell or activating an ability. */
  readonly isAnnounced: boolean;
  /** Absent where there is nothing to tell. */
  readonly verb: Verb | undefined;
  readonly object: string;
  /** For one more point of a division: all the targets, and the place of the one that gets it. */
  readonly share?: { readonly among: readonly string[]; readonly place: number };
  /** The creature that is declared, or the card that asks. */
  readonly source: string;
  /** The same for choices that differ only in a namesake, unless that is a target and stands out. */
  readonly gist: string;
  readonly turn: number;
  readonly step: string;
  /** What is on top of the stack. */
  readonly top: string | undefined;
}

type Wording = readonly [verb: Verb, object: string] | undefined;

export const TARGET: Verb = ['target', 'targeting'];
export const PAY_WITH: Verb = ['pay with', 'paying with'];
export const DIVIDE: Verb = ['divide it as', 'dividing it as'];
const CHOOSE: Verb = ['choose', 'choosing'];
const PAY: Verb = ['pay', 'paying'];

/** By the reason of a question about objects. */
const VERBS: Partial<Record<string, Verb>> = {
  sacrifice: ['sacrifice', 'sacrificing'],
  discard: ['discard', 'discarding'],
  exile: ['exile', 'exiling'],
  tap: ['tap', 'tapping'],
  untap: ['untap', 'untapping'],
  reveal: ['reveal', 'revealing'],
  blight: ['blight', 'blighting'],
  behold: ['behold', 'beholding'],
  proliferate: ['proliferate', 'proliferating'],
  cast: ['cast', 'casting'],
  search: ['search for', 'searching for'],
  legend: ['keep', 'keeping'],
  enter: ['copy', 'copying'],
  redirect: ['change the target to', 'changing the target to'],
  divide: DIVIDE,
  hand: ['return', 'returning'],
  scry: ['put on the bottom', 'putting on the bottom'],
  surveil: ['put into the graveyard', 'putting into the graveyard'],
};

/** The parts of a way to cast that the card's name already tells. */
const UNSAID = ['normal', 'front', 'back', 'left', 'right', 'inset', 'once', ''];

function plain(word: string): Verb {
  return [word, word];
}

function wordSpecialAction({ payload }: Option, way: string, noun: string): Wording {
  if (noun === '') return [plain('use'), `"${way}"`];
  const [effect] = (payload as Partial<Listed> | undefined)?.ability?.definition.effects ?? [];
  if (effect?.effect === 'turnFaceUp') return [plain('turn'), `${noun} face up (${way})`];
  if (effect?.effect === 'unlock') return [plain('unlock'), `the ${effect.door} door of ${noun}`];
  if (way === 'suspend' || way === 'foretell') return [plain(way), noun];
  return [plain('use'), `${noun} to ${way}`];
}

function wordAction(game: Rules, option: Option, noun: string): Wording {
  const { type, value, payload } = option;
  if (type === 'pass') return undefined;
  if (type === 'activate') {
    if ((payload as Listed).ability.mana?.isPlain) return [plain('tap'), `${noun} for mana`];
    const text = abilityText(game, option) ?? (payload as Listed).ability.definition.label;
    return [plain('activate'), text === undefined ? noun : `${noun} (${text})`];
  }
  const ways = typeof value === 'string' ? value.split(', ') : [];
  const alternative = type === 'cast' ? (payload as Way).alternative : null;
  // An alternative cost that has no keyword goes by its first verb, which tells a reader little.
  if (alternative !== null && ways[0] === alternative.verb)
    ways[0] =
      wordsOfCost(alternative.definition, false)[0] === 'free' ? 'free' : 'alternative cost';
  const way = spaced(ways.filter((word) => !UNSAID.includes(word)).join(', '));
  if (type === 'special') return wordSpecialAction(option, way, noun);
  const { name = '' } = (payload as { face?: { name?: string } } | undefined)?.face ?? {};
  const card = name === '' ? noun : noun.replace(nameOf(game, option.entity), name);
  return [plain(type), way === '' ? card : `${card} (${way})`];
}

function quotedEffects(game: Rules, { source }: Question, effects: Question['effects']): string {
  const text = printAbility({ ability: 'spell', effects: [...effects] }, nameOf(game, source));
  return `"${text.replace(/\.$/, '')}"`;
}

function wordOption(game: Rules, question: Question, { value }: Option): Wording {
  const [effect] = question.effects;
  if (question.reason === 'addMana') return [['add', 'adding'], `${value} mana`];
  if (question.reason === 'spend') return [['spend', 'spending'], `${value} mana`];
  if (effect?.effect !== 'oneOf') return [CHOOSE, spaced(String(value))];
  const alternative = effect.options[wordsOfAlternatives(effect.options).indexOf(String(value))];
  return [CHOOSE, alternative ? quotedEffects(game, question, alternative) : String(value)];
}

/** An ordinary source that any other could replace. It is told only beside one that is not. */
export const OBVIOUS_SOURCE: Verb = ['pay with', 'paying with'];

function isOrdinarySource({ type, payload }: Option): boolean {
  return type !== 'done' && (payload as SourceUse).way?.ability.mana?.isPlain === true;
}

function wordChoice(game: Rules, question: Question, option: Option, noun: string): Wording {
  const { kind, reason, effects } = question;
  const { type, value, label } = option;
  if (type === 'done') {
    const isDeclined = question.picked === 0 && (kind === 'target' || kind === 'choose');
    return isDeclined ? [kind === 'target' ? TARGET : CHOOSE, 'nothing'] : undefined;
  }
  switch (kind) {
    case 'priority':
      return wordAction(game, option, noun);
    case 'attack':
    case 'block':
      return [plain(kind), noun];
    case 'target':
      return [TARGET, noun];
    case 'choose':
      return [VERBS[reason === 'move' ? verbOf(effects) : reason] ?? CHOOSE, noun];
    case 'mode':
      return [CHOOSE, modeText(game, question, Number(value))];
    case 'number':
      return reason === 'x'
        ? [['choose', 'with'], `X = ${value}`]
        : [CHOOSE, noun === '' ? String(value) : `${value} of ${noun}`];
    case 'cost':
      return [
        PAY,
        reason === 'additional'
          ? `the additional cost (${spaced(label)})`
          : `the ${spaced(reason)} cost`,
      ];
    case 'payment':
      return [PAY_WITH, nameOf(game, option.entity)];
    case 'confirm': {
      const what =
        effects.length > 0 ? quotedEffects(game, question, effects) : `"${spaced(reason)}"`;
      return [['say', 'saying'], `${type} to ${what}`];
    }
    case 'option':
      return wordOption(game, question, option);
    case 'trigger':
      return [plain('stack'), nameOf(game, option.entity)];
    case 'replacement':
      return [['apply', 'applying'], `the effect of ${noun || spaced(label)} first`];
    case 'assignDamage':
      return [plain('assign'), `${value} damage to ${noun}`];
    case 'mulligan':
      return [plain(type), ''];
  }
}

/** `choice` is -1 where every option had to be taken. `isCrucial`: it is a detail, but one that matters. */
export function phraseOf(
  game: Rules,
  question: Question,
  choice: number,
  reader: PlayerId,
  isCrucial: boolean,
): Phrase {
  const { kind, player, options, subject } = question;
  const taken = choice < 0 ? options : [options[choice]!];
  const isImplied =
    choice < 0 &&
    !['target', 'attack'].includes(kind) &&
    !(kind === 'choose' && isAnnouncing(game));
  const isIdle = isDetail(question) && !isCrucial && player === reader;
  const isTold = kind === 'payment' || (!isImplied && !isIdle);
  const things =
    kind === 'assignDamage' || kind === 'number' ? [subject] : taken.map(({ entity }) => entity);
  const isOnlyDefender = kind === 'attack' && isPlayer(things[0]!) && game.apnap().length === 2;
  const noun = isOnlyDefender
    ? ''
    : listOf(things.map((one) => nounFor(game, one, reader, player)));
  const wording = isTold ? wordChoice(game, question, taken[0]!, noun) : undefined;
  const top = game.stack.at(-1);
  const others = game.state.players.length === 2 ? 'they' : `player ${seatOf(player)}`;
  const isDeclaration = kind === 'attack' || kind === 'block';
  return {
    question,
    actor: player === reader ? '' : others,
    isAnnounced: isAnnouncing(game),
    verb:
      kind === 'payment' && !isCrucial && isOrdinarySource(taken[0]!)
        ? OBVIOUS_SOURCE
        : wording?.[0],
    object: wording?.[1] ?? '',
    ...(wording?.[0] === DIVIDE && {
      share: {
        among: options.map(({ entity }) => nounFor(game, entity, reader, player)),
        place: choice,
      },
    }),
    source: isDeclaration ? nounFor(game, question.source, reader) : nameOf(game, question.source),
    gist: [
      kind,
      taken[0]!.value,
      nameOf(game, question.source),
      ...(kind === 'target' ? [noun] : things.map((one) => nameOf(game, one))),
    ].join(),
    turn: game.state.turn,
    step: game.step.name,
    top: top === undefined ? undefined : nounFor(game, top, reader),
  };
}
