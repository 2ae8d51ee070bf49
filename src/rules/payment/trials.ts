/** Finds out what a mana ability does by activating it on copies of the game. */
import { isPlayer, NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { makeFrame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { seedRandom } from '../../state/random.ts';
import { Aspect } from '../aspects.ts';
import { activate, obstacleToActivating } from '../casting/activate.ts';
import { copyContext, NO_CONTEXT, type Guide } from '../context.ts';
import type { Units } from '../mana/production.ts';
import type { Option, Question } from '../question.ts';
import type { Rules } from '../rules.ts';
import { makeBill } from './bill.ts';
import { amended, makeDebt, SourceRange, type Debt, type SourceUse } from './debt.ts';
import { Roles } from './roles.ts';

/** The answers to the questions of one activation, by their places among the options. */
export type TrialAnswers = readonly number[];

export interface TriedActivation {
  readonly game: Rules;
  readonly script: TrialAnswers;
}

/** A trial must not foretell the real game's coins and dice. */
const BLIND = seedRandom(0);

/** A copy of the game in which the same spell, if any, is being considered. */
export function forkForTrial(game: Rules): Rules {
  const fork = game.fork();
  fork.state.random = BLIND;
  const { proposed } = game.context;
  return proposed === null ? fork : fork.within('proposed', proposed);
}

/** Activates a mana ability for a payment, and says whether its own cost was paid. */
export function activateFor(
  outer: Rules,
  debt: Debt,
  { id, way }: SourceUse,
  guide: Guide | null,
): boolean {
  const context = copyContext(NO_CONTEXT);
  context.proposed = outer.context.proposed;
  context.moduleDepth = outer.context.moduleDepth;
  context.paying = debt;
  context.guide = guide;
  const game = outer.inContext(context);
  const source = game.find(id);
  const { player } = debt.bill;
  if (
    source === undefined ||
    obstacleToActivating(game, player, source, way!.ability, true) !== null
  )
    return false;
  return activate(game, player, source, way!.ability);
}

/** Every different way in which the activation can go, after the answers that are `given`. An X starts from the mana that is `missing`. */
export function* trialsOf(
  game: Rules,
  debt: Debt,
  move: SourceUse,
  roles: Roles,
  given: TrialAnswers,
  lastNode: number,
  missing = 0,
): Generator<TriedActivation> {
  const pending: TrialAnswers[] = [given];
  for (let start = pending.pop(); start !== undefined; start = pending.pop()) {
    if (++game.work.paymentNodes > lastNode) return;
    const known = start.length;
    const script = start.slice();
    let asked = 0;
    let previous: Option | undefined;
    const guide: Guide = (question) => {
      if (asked >= known) {
        const [first = 0, ...others] =
          question.reason === 'x'
            ? xsFrom(question, missing)
            : choicesWorthTrying(question, roles, asked > given.length ? previous : undefined);
        for (const choice of others.reverse()) pending.push([...script, choice]);
        script.push(first);
      }
      const option = question.options[script[asked++]!]!;
      previous = option;
      return option;
    };
    const fork = forkForTrial(game);
    if (activateFor(fork, debt, move, guide)) yield { game: fork, script };
  }
}

/** Upwards from the least X that could be enough, and then downwards. */
function xsFrom({ options }: Question, least: number): number[] {
  const choices = [...options.keys()];
  const isEnough = (choice: number): boolean => (options[choice]!.value as number) >= least;
  return [...choices.filter(isEnough), ...choices.filter((one) => !isEnough(one)).reverse()];
}

/** The same for options that differ only by objects that can stand in for each other. */
export function likenessOf({ type, entity, value }: Option, roles: Roles): string {
  const isObject = entity !== NO_OBJECT && !isPlayer(entity);
  return `${type} ${isObject ? roles.of(entity) : entity} ${value}`;
}

/** One of each role, and a set of objects or of simple sources in one order only. */
function choicesWorthTrying(
  { kind, options, picked }: Question,
  roles: Roles,
  previous: Option | undefined,
): number[] {
  const isOfSet = ({ payload }: Option): boolean =>
    kind === 'choose' ||
    (kind === 'payment' && (payload as SourceUse | undefined)?.way?.isSimple === true);
  const least = picked > 0 && previous && isOfSet(previous) ? previous.entity : NO_OBJECT;
  const best = new Map<string, number>();
  options.forEach((option, choice) => {
    const { entity } = option;
    const isObject = entity !== NO_OBJECT && !isPlayer(entity);
    // The first source is the one that is missed least, so it is tried out of order too.
    const isFavourite = kind === 'payment' && choice === 0;
    if (isObject && entity < least && isOfSet(option) && !isFavourite) return;
    const key = `${likenessOf(option, roles)} ${entity < least}`;
    const rival = best.get(key);
    if (rival === undefined || (isOfSet(option) && entity < options[rival]!.entity))
      best.set(key, choice);
  });
  return [...best.values()];
}

const MOST_PROBES = 200;

/** Everything that a way could add now, if its mana were paid. It is `null` where that has no bound. */
export function probe(outer: Rules, player: PlayerId, move: SourceUse): readonly Units[] | null {
  const { ability, price } = move.way!;
  const { mana, waterbend } = ability.cost;
  if (waterbend !== null || (mana !== null && mana.xs + mana.flexible.length > 0)) return null;
  const game = forkForTrial(outer.root);
  game.editPlayer(player, Aspect.Mana).pool = price.map(() => ({
    type: ALL_MANA,
    restriction: null,
    snow: true,
  }));
  const bill = makeBill(player, makeFrame(NO_OBJECT, player), null, NONE, null);
  const debt = amended(makeDebt(game, bill), { reach: SourceRange.Pool });
  const lastNode = game.work.paymentNodes + MOST_PROBES;
  const yields: Units[] = [];
  const given = ability.mana!.production?.isX ? greatestX(game, debt, move) : NONE;
  for (const trial of trialsOf(game, debt, move, new Roles(game, debt), given, lastNode))
    yields.push(
      trial.game.player(player).pool.map(({ type, snow }) => (snow ? type | SNOW : type)),
    );
  return game.work.paymentNodes > lastNode ? null : yields;
}

/** Where X mana is added, the greatest X bounds the rest, whatever pays for it. These answers announce and pay it. */
function greatestX(game: Rules, debt: Debt, move: SourceUse): TrialAnswers {
  const script: number[] = [];
  let isPaid = false;
  activateFor(forkForTrial(game), debt, move, ({ reason, options }) => {
    const choice = reason === 'x' ? options.length - 1 : 0;
    isPaid ||= reason === 'addMana';
    if (!isPaid) script.push(choice);
    return options[choice]!;
  });
  return script;
}
