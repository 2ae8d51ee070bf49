/** The search for a win within the turn, by scripts that depart ever further from the heuristic. */
import type { Advisor, Situation, World } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import type { ObjectView, View } from '../../model/view.ts';
import { keyOfAnswer, locate } from '../answers.ts';
import { sum } from '../sum.ts';
import { Script, keyOfQuestion, type Departure } from './script.ts';
import { playTrial } from './trial.ts';

/** The damage that a card in hand is allowed for, in judging whether to search at all. */
const HOPE_FROM_A_CARD = 1;
/** Without a combo, a turn that leaves more life than this is not searched further. */
const NEAR_MISS = 4;
/** A script that has won once must win as often again in so many other worlds. */
const CHECKS = 3;
const CHECKS_TO_WIN = 2;
const DEPARTING = ['priority', 'target', 'confirm', 'mode', 'choose'];

interface Opening extends Departure {
  /** How likely it is to lead somewhere new. */
  readonly interest: number;
}

interface Attempt {
  readonly wins: boolean;
  /** What the opponents have left between them. */
  readonly life: number;
  /** The answers that were not given, after the script's last departure. */
  readonly openings: readonly Opening[];
}

function opposingLife({ players, viewer }: View): number {
  return sum(players.map(({ life, lost }, seat) => (lost || seat === viewer ? 0 : life)));
}

function handOf(situation: Situation): readonly ObjectView[] {
  return situation.view().players[situation.player]!.hand;
}

function hasCombo(situation: Situation, advisor: Advisor): boolean {
  return handOf(situation).some((card) => {
    const { hasStorm, isKey } = advisor.read(situation, card);
    if (hasStorm) return advisor.mana(situation) >= 2;
    return isKey && card.manaValue <= advisor.mana(situation) + 2;
  });
}

function canAttack({ types, tapped, sick, keywords }: ObjectView): boolean {
  return types.includes('creature') && !tapped && (!sick || keywords.includes('haste'));
}

export function mayWinNow(situation: Situation, advisor: Advisor): boolean {
  const view = situation.view();
  const own = view.battlefield.filter(({ controller }) => controller === view.viewer);
  const power = sum(own.filter(canAttack).map((one) => one.power));
  const spells = handOf(situation).filter(({ types }) => !types.includes('land'));
  const hope = sum(
    spells.map((card) => Math.max(HOPE_FROM_A_CARD, advisor.read(situation, card).burn)),
  );
  return power + hope >= opposingLife(view) || hasCombo(situation, advisor);
}

/** There is no script if none was found, or if the heuristic wins by itself. */
export function findWin(
  situation: Situation,
  advisor: Advisor,
  trials: number,
): Script | undefined {
  const sample = (): World => situation.sample(situation.random.below(2 ** 31));
  const isReliable = (script: Script): boolean => {
    let wins = 0;
    for (let check = 0; wins < CHECKS_TO_WIN && wins + CHECKS - check >= CHECKS_TO_WIN; check++)
      wins += Number(attempt(situation, sample(), advisor, script).wins);
    return wins === CHECKS_TO_WIN;
  };
  const world = sample();
  const isCombo = hasCombo(situation, advisor);
  const known = new Set<string>();
  const waiting = [true, false].map((isAllIn) => ({
    script: new Script([], isAllIn),
    rank: Infinity,
  }));
  let leastLife = Infinity;
  for (let trial = 0; trial < trials && waiting.length > 0; trial++) {
    if (trial > 1 && !isCombo && leastLife > NEAR_MISS) break;
    const { script } = waiting.pop()!;
    const { wins, life, openings } = attempt(situation, world, advisor, script);
    if (wins && trial === 0) return undefined;
    if (wins && isReliable(script)) return script.fromStart();
    leastLife = Math.min(leastLife, life);
    for (const opening of openings) {
      // What no earlier script came upon is what this one's departures have opened up.
      const isNew = trial > 0 && !known.has(opening.question + opening.answer);
      const rank = opening.interest + 3 * Number(isNew) - script.departures.length - life / 2;
      waiting.push({ script: new Script([...script.departures, opening], script.isAllIn), rank });
    }
    for (const { question, answer } of openings) known.add(question + answer);
    waiting.sort((one, other) => Number(one.rank > other.rank) - Number(one.rank < other.rank));
  }
  return undefined;
}

function attempt(situation: Situation, world: World, own: Advisor, given: Script): Attempt {
  const script = given.fromStart();
  const first = new Map<string, Opening>();
  const last = new Map<string, Opening>();
  const { end } = playTrial(situation, world, own, 1, (asked, advisor) => {
    const { isSpent, decisions: after } = script;
    const choice = script.decide(asked, advisor);
    const isLate = asked.step === 'end' || asked.step === 'cleanup';
    if (!isSpent || isLate || !DEPARTING.includes(asked.kind)) return choice;
    const question = keyOfQuestion(asked);
    asked.decision().options.forEach((option, position) => {
      const interest = position === choice ? 0 : interestOf(asked, advisor, option);
      if (interest === 0) return;
      const opening = { after, question, answer: keyOfAnswer(asked.view(), option), interest };
      (first.has(question + opening.answer) ? last : first).set(question + opening.answer, opening);
    });
    return choice;
  });
  const { result, viewer } = end.view(situation.player);
  const life = opposingLife(end.view(viewer));
  return { wins: result?.winner === viewer, life, openings: [...first.values(), ...last.values()] };
}

function interestOf(situation: Situation, advisor: Advisor, option: Action): number {
  const { kind, step, stackSize } = situation;
  if (kind !== 'priority') return option.type === 'player' ? 4 : 1;
  const isMoment = stackSize === 0 && (step === 'main1' || step === 'declareBlockers');
  if (!isMoment || (option.type !== 'cast' && option.type !== 'activate')) return 0;
  const card = locate(situation.view(), option.object)?.object;
  if (card === undefined) return 0;
  if (advisor.read(situation, card).isKey) return 8;
  return handOf(situation).includes(card) ? 2 : 3;
}
