/** Describes lines of play to the learned policy, in words that name no card. */
import type { Advisor, CardReading, Line, Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { ObjectView, View } from '../../model/view.ts';
import { locate } from '../answers.ts';
import { sum } from '../sum.ts';
import { mayWinNow } from './finish.ts';

const GAPS = [0.01, 0.3, 0.8, 1.5, 2.5, 4, 7];
const CHANCES = [0.02, 0.08, 0.2, 0.8, 0.92, 0.98];
const COUNTS = [1, 2, 4, 7];

function bandOf(bounds: readonly number[], amount: number): number {
  return bounds.filter((bound) => amount >= bound).length;
}

/** For each line: the moment, the position, and how it differs from the first line. */
export function traitsOfLines(
  situation: Situation,
  advisor: Advisor,
  lines: readonly Line[],
  chance: number,
): string[][] {
  const { kind, reason, options, source } = situation.decision();
  const view = situation.view();
  const { life, handSize } = view.players[view.viewer]!;
  const playing = view.players.filter(({ lost }) => !lost).length;
  const moment = kind === 'priority' ? momentOf(view) : `${kind} ${reason}`;
  const power = sum(
    view.battlefield.map((one) => (one.controller === view.viewer ? 0 : one.power)),
  );
  const asker = source && locate(view, source.object)?.object;
  const shared = [
    'any',
    moment,
    `chance ${bandOf(CHANCES, chance)}`,
    `${kind} round ${bandOf(COUNTS, view.turn / playing - 1)}`,
    `${kind} hand ${bandOf(COUNTS, handSize)}`,
    `${kind} lines ${lines.length}`,
    `${kind} danger ${bandOf(COUNTS, (4 * power) / Math.max(1, life))}`,
    `${kind} finish ${view.active === view.viewer && mayWinNow(situation, advisor)}`,
    ...(asker
      ? rolesOf(advisor.read(situation, asker), false).map((role) => `${kind} for ${role}`)
      : []),
  ];
  const words = lines.map((line) =>
    line.plan === undefined ? wordsFor(situation, advisor, options[line.action!]!) : [line.plan],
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

function momentOf({ stack, active, viewer, step }: View): string {
  if (stack.length > 0) return 'response';
  return `${active === viewer ? 'own' : 'their'} ${step}`;
}

function typeOf({ types }: ObjectView): string {
  return (
    (['creature', 'land', 'instant', 'sorcery'] as const).find((type) => types.includes(type)) ??
    'permanent'
  );
}

function rolesOf({ roles, lastingRoles }: CardReading, isLasting: boolean): readonly string[] {
  return isLasting || roles.length === 0 ? lastingRoles : roles;
}

/** The first word says what kind of answer it is. */
function wordsFor(situation: Situation, advisor: Advisor, option: Action): string[] {
  const sideOf = (seat: number): string => (seat === situation.player ? 'own' : 'their');
  if ('player' in option) return [`${sideOf(option.player)} player`];
  const found = 'object' in option ? locate(situation.view(), option.object) : undefined;
  if (found === undefined) return [option.type];
  const { object, zone } = found;
  if (option.type === 'object') return [`${sideOf(object.controller)} ${typeOf(object)}`, zone];
  const roles = rolesOf(advisor.read(situation, object), option.type === 'activate');
  const isUsualWay = !('way' in option) || option.way === 'normal';
  return [
    `${option.type} ${typeOf(object)}`,
    `${option.type} ${zone} ${isUsualWay ? 'normal' : 'other way'}`,
    ...roles.map((role) => `${option.type} ${role}`),
  ];
}
