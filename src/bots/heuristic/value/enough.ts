/** How large an army is enough to win, and when more tokens are of no use. */
import type { EffectOf } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { BotBoard } from '../reading/board.ts';
import { CROWD } from '../reading/crowd.ts';
import { profileOf } from '../reading/profile.ts';
import { sum, type ValueScope } from '../reading/scope.ts';
import { mentions } from '../reading/mentions.ts';

/** The margin: for blockers that are yet to come, and for life gained or attackers lost. */
const SPARE_ATTACKERS = 2;
const OVERKILL = 1.5;
/** A game that passes the rules' limits has no winner, so the bot keeps well within them. */
const MOST_PERMANENTS = 2000;
const MOST_TRIGGERS = 2000;
/** With each token multiplied so much, any further factor would only flood the board. */
const ENOUGH_FACTOR = 16;

/** What it takes to beat all of the opponents. */
export interface Needs {
  readonly damage: number;
  readonly blockers: number;
  readonly opposingPower: number;
  readonly toughestBlocker: number;
}

export function needsOf(board: BotBoard): Needs {
  const opponents = board.playersBut(board.me);
  const creatures = opponents.flatMap((seat) => board.creaturesOf(seat));
  return {
    damage: OVERKILL * sum(opponents.map((seat) => board.life(seat))),
    blockers: creatures.length + SPARE_ATTACKERS,
    opposingPower: sum(creatures.map(({ power }) => Math.max(0, power))),
    toughestBlocker: Math.max(0, ...creatures.map(({ toughness }) => toughness)),
  };
}

/** The power of the bot's creatures, without the largest, which would be blocked. */
export function damagePastBlockers(board: BotBoard, { blockers }: Needs): number {
  const powers = board
    .creaturesOf(board.me)
    .filter(({ keywords }) => !keywords.includes('defender'))
    .map(({ power }) => Math.max(0, power));
  return sum(powers.sort((first, second) => second - first).slice(blockers));
}

/** What the bot's replacement effects multiply its tokens by. */
function tokenFactor(board: BotBoard): number {
  let factor = 1;
  for (const object of board.view.battlefield) {
    if (object.controller === board.me) factor *= profileOf(object).tokenFactor;
  }
  return factor;
}

export function multipliesEnough(board: BotBoard): boolean {
  return tokenFactor(board) >= ENOUGH_FACTOR;
}

/** The most tokens that one effect should call for. A crowd that wins already needs none. */
function roomForTokens(board: BotBoard): number {
  return (board.tokenRoom ??= findRoom(board));
}

function findRoom(board: BotBoard): number {
  if (board.creaturesOf(board.me).length > CROWD) {
    const needs = needsOf(board);
    if (damagePastBlockers(board, needs) >= needs.damage) return 0;
  }
  const { battlefield } = board.view;
  let triggers = 0;
  for (const object of battlefield) triggers += profileOf(object).arrivalTriggers;
  const room = Math.min(MOST_PERMANENTS - battlefield.length, MOST_TRIGGERS / triggers);
  return Math.max(0, Math.floor(room / tokenFactor(board)));
}

const makesXTokens = mentions(
  ({ effect, count }) =>
    effect === 'createTokens' && contains(count, ({ measure }) => measure === 'x'),
);

export function mostUsefulX(board: BotBoard, { abilities }: ObjectView): number {
  return makesXTokens(abilities) ? roomForTokens(board) : Infinity;
}

export function makesTooMany(scope: ValueScope, effect: EffectOf<'createTokens'>): boolean {
  const { player, count, token } = effect;
  if (!scope.players(player).includes(scope.board.me)) return false;
  const models = 'copyOf' in token ? scope.select(token.copyOf).length : 1;
  return models * scope.amount(count) > roomForTokens(scope.board);
}
