/** CR 601.2g: the player activates mana abilities. They are asked only where a card could see the difference. */
import type { PlayerId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { collect, NONE, without } from '../../state/lists.ts';
import type { Mana } from '../../state/players.ts';
import type { Guide } from '../context.ts';
import { Claim } from '../effects/behaviour.ts';
import { sourcesOf } from '../mana/sources.ts';
import { DONE, makeOption, makeQuestion, type Option, type Question } from '../question.ts';
import type { Rules } from '../rules.ts';
import { claimOfAid, paidByAid } from './aids.ts';
import { isAided } from './bill.ts';
import { allotAids, freeAids, unitOf, unitOfWay } from './counting.ts';
import {
  amended,
  clashes,
  isInReach,
  SourceRange,
  withAid,
  type Debt,
  type SourceUse,
} from './debt.ts';
import { Allotment } from './demands.ts';
import { openingsOf, reservationsOf } from './needs.ts';
import { rankSources } from './ranking.ts';
import { FEW, Roles } from './roles.ts';
import { findPlan, type PaymentPlan, type PlannedMove } from './solver.ts';
import { pickCounted, spareAfter } from './spending.ts';
import { activateFor, forkForTrial, likenessOf, type TrialAnswers } from './trials.ts';
import { movesToPay, movesToPayAfter, searchOnce } from './verdicts.ts';

/** The label of a source that the cost has no use for. Only a player with full control is offered one. */
export const EXTRA = 'extra';

/** A player who goes round in circles for this long has not paid. */
const MOST_PICKS = 5000;

function paysByHand(game: Rules, player: PlayerId): boolean {
  return game.player(player).fullControl || game.asker.paysByHand === true;
}

/** The player picks the sources that are their choice one at a time, or with full control every source. */
export function pickSources(game: Rules, start: Debt): Debt | null {
  const { bill } = start;
  const { player, frame } = bill;
  const isNested = game.context.paying !== null;
  const floating = game.player(player).pool;
  // A mana ability's own cost is asked in full, since the payment around it depends on the answer.
  const byHand = isNested || paysByHand(game, player);
  const automatic = byHand ? SourceRange.Pool : SourceRange.Automatic;
  let debt = start;
  for (let picked = 0; picked < MOST_PICKS; picked++) {
    const rest = amended(debt, { reach: automatic });
    if (!byHand && !sourcesOf(game, player).hasChoices && !isAided(bill)) return rest;
    if (!byHand) debt = sparingHand(game, debt);
    const isFinished = movesToPay(game, rest) !== undefined;
    const next = isFinished ? undefined : movesToPay(game, debt)?.[0];
    const offers = sourceOptions(game, debt, floating, {
      byHand,
      isFinished,
      next,
      extras: byHand && !isNested,
    });
    if (!isFinished && offers.length === 0) {
      // An automatic source must go first, as a creature is tapped before it is sacrificed.
      const first = next ?? firstCounted(game, debt);
      if (!first?.way || !follow(game, debt, first)) return null;
      continue;
    }
    const options: Option<SourceUse | undefined>[] = isFinished ? [DONE, ...offers] : offers;
    const question = makeQuestion(player, 'payment', 'pay', frame.source, options);
    question.picked = picked;
    question.most = MOST_PICKS;
    question.isPrivate = !isNested && (byHand || sourcesOf(game, player).readsHand);
    const move = game.ask(question);
    if (move === undefined) return rest;
    if (move.way === null) debt = withAid(debt, move.id);
    else if (!activateChosen(game, debt, move)) return null;
  }
  return null;
}

/** An automatic source that could stop working once the others are used. */
function firstCounted(game: Rules, debt: Debt): PlannedMove | undefined {
  const uses = collect(sourcesOf(game, debt.bill.player).all, ({ id, ways }) =>
    ways.map((way) => ({ id, way, script: NONE })),
  );
  return uses.find((use) => {
    const { isCounted, isPlayersChoice, ability } = use.way;
    return (
      isCounted &&
      !isPlayersChoice &&
      !ability.mana!.isConstant &&
      movesToPayAfter(game, debt, use) !== undefined
    );
  });
}

/** Cards in hand are offered only when the cost needs them. */
function sparingHand(game: Rules, debt: Debt): Debt {
  if (!sourcesOf(game, debt.bill.player).isInHand) return debt;
  const spared = amended(debt, { reach: SourceRange.Public });
  return movesToPay(game, spared) ? spared : amended(debt, { reach: SourceRange.All });
}

interface OfferTerms {
  readonly byHand: boolean;
  readonly extras: boolean;
  readonly isFinished: boolean;
  /** What the solver would do next. It comes first, so that the first option always leads on. */
  readonly next: SourceUse | undefined;
}

function sourceOptions(
  game: Rules,
  debt: Debt,
  floating: readonly Mana[],
  terms: OfferTerms,
): Option<SourceUse>[] {
  const { bill } = debt;
  const { byHand, extras, isFinished, next } = terms;
  const sources = sourcesOf(game, bill.player);
  const reserved = reservationsOf(game, debt, openingsOf(game, debt)) ?? NONE;
  // A source may take the place of mana that was floating before, but not of what was made for this.
  const made = allotAids(game, debt) ?? new Allotment(debt.demands);
  for (const mana of game.player(bill.player).pool)
    if (!floating.includes(mana)) made.take(unitOf(game, bill, mana));
  const isNext = ({ id, way }: SourceUse): boolean =>
    id === next?.id && way?.ability === next.way?.ability;
  const isOfUse = (move: SourceUse): boolean => {
    const { id, way } = move;
    if (way === null) return made.fits(paidByAid(game, bill, id));
    if (isNext(move) || (!isFinished && sources.hasFilters && game.context.paying === null))
      return true;
    if (way.isCounted)
      return way.units.some((_, position) => made.fits(unitOfWay(game, bill, way, position)));
    // A filter that gains nothing is of no use once the cost can be paid without it,
    // unless it does something else that a card can see.
    const yields = way.yields ?? [[ALL_MANA | SNOW]];
    const gainsNothing = way.ability.mana!.claim === 0 && yields[0]!.length <= way.price.length;
    if (isFinished && gainsNothing && !way.isPlayersChoice) return false;
    return yields.some((units) => units.some((unit) => made.fits(unit)));
  };
  const moves: SourceUse[] = [];
  for (const { id, ways } of rankSources(game, bill.player)) {
    for (const way of ways) {
      const isOpen =
        way.times > 0 &&
        isInReach(debt, id, way) &&
        !clashes(reserved, id, way.ability.mana!.claim);
      if (isOpen && (byHand || way.isPlayersChoice)) moves.push({ id, way });
    }
  }
  for (const id of freeAids(game, debt, reserved)) moves.push({ id, way: null });
  const leadsOn = verdictsFor(game, debt);
  const useful: Option<SourceUse>[] = [];
  const tried: Option<SourceUse>[] = [];
  const others: Option<SourceUse>[] = [];
  for (const move of moves) {
    const { id, way } = move;
    const isUseful = isOfUse(move);
    if ((!isUseful && (!extras || way === null)) || !leadsOn(move)) continue;
    const aid = claimOfAid(game, id) === Claim.Remove ? 'delve' : 'convoke';
    const option = makeOption(
      'ability',
      id,
      way?.index ?? -1,
      move,
      isUseful ? (way ? 'mana' : aid) : EXTRA,
    );
    if (isNext(move)) useful.unshift(option);
    else if (!isUseful) others.push(option);
    // A filter comes after what is certain to help, or taking the first option could go round in circles.
    else (byHand && way?.isCounted === false ? tried : useful).push(option);
  }
  return [...useful, ...tried, ...others];
}

/** Says whether the debt can still be paid after a move, asking the solver once for moves that are alike. */
function verdictsFor(game: Rules, debt: Debt): (move: SourceUse) => boolean {
  const { bill } = debt;
  const sources = sourcesOf(game, bill.player);
  const isCounted = bill.costs.length === 0 && sources.all.length < FEW;
  // Within a payment nothing is tried, so a simple source matters only for its mana.
  const isOnlyCounted =
    game.context.paying !== null &&
    !isAided(bill) &&
    bill.costs.every(({ needs }) => needs.length === 0);
  let roles: Roles | undefined;
  const verdicts = new Map<string | number, boolean>();
  return (move) => {
    if (isCounted && (move.way?.isCounted ?? debt.demands.total < FEW))
      return movesToPayAfter(game, debt, move) !== undefined;
    const { id, way } = move;
    const isJustMana = isOnlyCounted && way?.isSimple && sources.waysOf(id).length === 1;
    const key = isJustMana
      ? way.units[0]!
      : `${(roles ??= new Roles(game, debt)).of(id)} ${way?.ability.key}`;
    if (!verdicts.has(key)) verdicts.set(key, movesToPayAfter(game, debt, move) !== undefined);
    return verdicts.get(key)!;
  };
}

/** Asks the activation's questions, with only the answers after which the debt can still be paid. */
function activateChosen(game: Rules, debt: Debt, move: SourceUse): boolean {
  if (move.way!.isCounted) return activateFor(game, debt, move, null);
  const { player } = debt.bill;
  const before = forkForTrial(game);
  const script: number[] = [];
  let roles: Roles | undefined;
  const movesAfter = (given: TrialAnswers): readonly PlannedMove[] | undefined =>
    movesToPayAfter(game, debt, move, before, given);
  const guide: Guide = (question) => {
    const verdicts = new Map<string, boolean>();
    const leadsOn = (option: Option): boolean => {
      const key = likenessOf(option, (roles ??= new Roles(before, debt)));
      if (!verdicts.has(key))
        verdicts.set(key, movesAfter([...script, question.options.indexOf(option)]) !== undefined);
      return verdicts.get(key)!;
    };
    // The solver's own answer comes first, since it wastes nothing.
    const planned = question.options[movesAfter(script)?.[0]?.script[script.length] ?? 0]!;
    const options = [planned, ...without(question.options, planned)];
    let option = paysByHand(game, player)
      ? undefined
      : automaticOptions({ ...question, options }).find((one) => one === planned || leadsOn(one));
    if (option === undefined) {
      const listed = question.options[0]!.type === 'done' ? question.options : options;
      const open = question.player === player ? listed.filter(leadsOn) : question.options;
      option = game.root.askForOption({
        ...question,
        options: open.length > 0 ? open : options,
        isDetail: true,
      });
    }
    script.push(question.options.indexOf(option));
    return option;
  };
  return activateFor(game, debt, move, guide);
}

/** The answers that nobody need be asked for: those that pay a mana ability's own mana. */
function automaticOptions({ kind, reason, options }: Question): readonly Option[] {
  if (reason === 'spend') return options;
  return kind === 'payment'
    ? options.filter(({ payload }) => !(payload as SourceUse | undefined)?.way?.isPlayersChoice)
    : NONE;
}

function follow(game: Rules, debt: Debt, activation: PlannedMove): boolean {
  let asked = 0;
  return activateFor(
    game,
    debt,
    activation,
    ({ options }) => options[activation.script[asked++] ?? 0] ?? options[0]!,
  );
}

/** Activates the automatic sources that counting does not cover, such as filters. */
export function activateAutomatically(game: Rules, debt: Debt): boolean {
  for (let round = 0; round < MOST_PICKS; round++) {
    const plan = searchOnce(game, () => automaticPlan(game, debt));
    if (plan === null) return false;
    const { activations, choice } = plan;
    const planned = choice < 0 ? activations : activations.slice(0, choice);
    if (!planned.every((activation) => follow(game, debt, activation))) return false;
    if (choice < 0) return true;
    if (!activateChosen(game, debt, activations[choice]!)) return false;
  }
  return false;
}

interface AutomaticPlan {
  readonly activations: readonly PlannedMove[];
  /** The first of them whose colours the player chooses, as some of the mana will be left over. Or -1. */
  readonly choice: number;
}

function automaticPlan(game: Rules, debt: Debt): AutomaticPlan | null {
  const plan = findPlan(game, debt);
  if (plan === null) return null;
  const { activations } = plan;
  const choice = activations.findIndex(({ way }) => way!.yields?.length !== 1);
  return { activations, choice: choice >= 0 && leavesMana(plan) ? choice : -1 };
}

function leavesMana({ game, debt }: PaymentPlan): boolean {
  const reserved = reservationsOf(game, debt, openingsOf(game, debt)) ?? NONE;
  return spareAfter(game, debt, pickCounted(game, debt, reserved) ?? NONE) > 0;
}
