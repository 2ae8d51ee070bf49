/** Describes lines of play to the learned policy, in words that name no card. */
import type { Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { ObjectView } from '../../model/view.ts';
import { ROLES } from '../heuristic/effects/entry.ts';
import { BotBoard, isCreature, isLand, isObject, isPermanent } from '../heuristic/reading/board.ts';
import { profileOf } from '../heuristic/reading/profile.ts';
import { sum } from '../heuristic/reading/scope.ts';
import { mayWinNow } from './finish.ts';
import type { Line } from './lines.ts';

const GAPS = [0.01, 0.3, 0.8, 1.5, 2.5, 4, 7];
const CHANCES = [0.02, 0.08, 0.2, 0.8, 0.92, 0.98];
const COUNTS = [1, 2, 4, 7];

function bandOf(bounds: readonly number[], amount: number): number {
  return bounds.filter((bound) => amount >= bound).length;
}

/** For each line: the moment, the position, and how it differs from the first line. */
export function traitsOfLines(
  situation: Situation,
  lines: readonly Line[],
  chance: number,
): string[][] {
  const { kind, reason, options, source } = situation.decision();
  const board = new BotBoard(situation.queries());
  const moment = kind === 'priority' ? momentOf(board) : `${kind} ${reason}`;
  const power = sum(board.view.battlefield.map((one) => (board.side(one) < 0 ? one.power : 0)));
  const asker = source && board.find(source.object);
  const shared = [
    'any',
    moment,
    `chance ${bandOf(CHANCES, chance)}`,
    `${kind} round ${bandOf(COUNTS, board.view.turn / board.players.length - 1)}`,
    `${kind} hand ${bandOf(COUNTS, board.self.handSize)}`,
    `${kind} lines ${lines.length}`,
    `${kind} danger ${bandOf(COUNTS, (4 * power) / Math.max(1, board.self.life))}`,
    `${kind} finish ${board.isMyTurn && mayWinNow(board)}`,
    ...(asker ? rolesOf(asker, false).map((role) => `${kind} for ${role}`) : []),
  ];
  const words = lines.map((line) =>
    'option' in line ? wordsFor(board, options[line.option]!) : [line.plan],
  );
  const usual = words[0]!;
  return lines.map(({ gap }, index) => [
    ...shared,
    `${kind} gap ${bandOf(GAPS, gap)}`,
    `${kind} rank ${index}`,
    `${moment} to ${words[index]![0]}`,
    `${moment} from ${usual[0]}`,
    `${kind} from ${usual[0]} to ${words[index]![0]}`,
    ...words[index]!.slice(1).map((word) => `${kind} to ${word}`),
    ...usual.slice(1).map((word) => `${kind} from ${word}`),
  ]);
}

function momentOf({ view, isMyTurn }: BotBoard): string {
  if (view.stack.length > 0) return 'response';
  return `${isMyTurn ? 'own' : 'their'} ${view.step}`;
}

function typeOf(object: ObjectView): string {
  if (isCreature(object)) return 'creature';
  if (isLand(object)) return 'land';
  if (isPermanent(object)) return 'permanent';
  return object.types.includes('instant') ? 'instant' : 'sorcery';
}

function rolesOf(object: ObjectView, isLasting: boolean): string[] {
  const { onceRoles, lastingRoles } = profileOf(object);
  const roles = isLasting ? lastingRoles : onceRoles || lastingRoles;
  return ROLES.filter((_, bit) => roles & (1 << bit));
}

/** The first word says what kind of answer it is. */
function wordsFor(board: BotBoard, option: Action): string[] {
  const thing = board.thing(option);
  if (thing === undefined) return [option.type];
  const side = board.side(thing) > 0 ? 'own' : 'their';
  if (!isObject(thing)) return [`${side} player`];
  if (option.type === 'object') return [`${side} ${typeOf(thing)}`, board.zoneOf(thing)];
  const roles = rolesOf(thing, option.type === 'activate');
  const isUsualWay = !('way' in option) || option.way === 'normal';
  return [
    `${option.type} ${typeOf(thing)}`,
    `${option.type} ${board.zoneOf(thing)} ${isUsualWay ? 'normal' : 'other way'}`,
    ...roles.map((role) => `${option.type} ${role}`),
  ];
}
