/** CR 509.1a: each creature is first given one attacker. Then those that can block more are given the others. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { appended } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { objectHas, rulesFor, rulesOn } from '../abilities/statics.ts';
import { chooseSeries } from '../choices.ts';
import type { Rules } from '../rules.ts';
import { NO_BLOCK } from './block-search.ts';
import { attackersOf, canBlock, countMet, isFreeToBlock, limitsOf } from './block-terms.ts';
import { creaturesOf } from './combat.ts';
import { bestScore, type BlockerTerms, type Blocking, type BlockTerms } from './shared-blocks.ts';
import { NO_ROUTE } from './transport.ts';

export function hasSharedBlocks({ board: { named } }: Rules): boolean {
  return named.length > 0 && (named.includes('blocksMore') || named.includes('mostBlocking'));
}

function termsOfBlocker(
  game: Rules,
  blocker: GameObject,
  attackers: readonly GameObject[],
): BlockerTerms {
  const isFree = isFreeToBlock(game, blocker);
  const duties = isFree ? rulesFor(game, RuleKind.MustBlock, blocker) : [];
  const more = rulesOn(game, 'blocksMore', blocker).map(({ rule, frame }) =>
    'count' in rule.definition ? rule.amount(game, frame) : Infinity,
  );
  const luredBy = (attacker: GameObject): number =>
    isFree ? countMet(game, rulesOn(game, 'lures', attacker), blocker) : 0;
  return {
    most: more.reduce((sum, count) => sum + count, 1),
    needsCompany: objectHas(game, 'cantBlockAlone', blocker),
    lured: attackers.map((one) => (canBlock(game, blocker, one) ? luredBy(one) : NO_ROUTE)),
    duties: attackers.map((one) =>
      duties.reduce((bits, duty, place) => bits | (countMet(game, [duty], one) << place), 0),
    ),
  };
}

/** One player's declaration, as far as it has got. */
class Declaration {
  readonly attackers: readonly GameObject[];
  readonly blockers: readonly GameObject[];
  readonly terms: BlockTerms;
  readonly made: Blocking[];
  readonly #game: Rules;

  constructor(game: Rules, player: PlayerId) {
    const { declared, undeclared } = game.state;
    const blocksOf = (id: ObjectId): number[] =>
      declared
        .filter(({ creature }) => creature === id)
        .map(({ against }) => this.attackers.findIndex((one) => one.id === against))
        .filter((place) => place >= 0);
    this.#game = game;
    this.attackers = attackersOf(game, player);
    this.blockers = creaturesOf(game, player).filter(
      ({ id }) => undeclared.includes(id) || blocksOf(id).length > 0,
    );
    this.made = this.blockers.map(({ id }) => ({ attackers: blocksOf(id), isOpen: true }));
    const [first] = this.blockers;
    const caps = first ? rulesOn(game, 'mostBlocking', first) : [];
    // CR 802.4b: the blockers of other players do not count.
    this.terms = {
      attackers: this.attackers.map((one) =>
        limitsOf(game, one, !first || isFreeToBlock(game, first)),
      ),
      blockers: this.blockers.map((one) => termsOfBlocker(game, one, this.attackers)),
      mostBlockers: Math.min(...caps.map(({ rule, frame }) => rule.amount(game, frame))),
    };
  }

  /** The attackers that a creature may block next, and `NO_BLOCK` if it may stop here. */
  picksFor(blocker: number): number[] {
    const own = this.made[blocker]!.attackers;
    const picks = [NO_BLOCK, ...this.attackers.keys()];
    const scores = picks.map((pick) => {
      if (own.includes(pick) || this.terms.blockers[blocker]!.lured[pick] === NO_ROUTE)
        return -Infinity;
      const isOpen = pick !== NO_BLOCK;
      const blocking = { attackers: isOpen ? [...own, pick] : own, isOpen };
      return bestScore(this.terms, this.made.with(blocker, blocking), this.#game.work);
    });
    const top = Math.max(...scores);
    return top === -Infinity ? [NO_BLOCK] : picks.filter((_, index) => scores[index] === top);
  }
}

/** As places among the attackers. */
export function firstPicks(game: Rules, { id, controller }: GameObject): number[] {
  const declaration = new Declaration(game, controller);
  return declaration.picksFor(declaration.blockers.findIndex((one) => one.id === id));
}

export function declareFurtherBlocks(game: Rules, player: PlayerId): void {
  const declaration = new Declaration(game, player);
  const { attackers, blockers, terms, made } = declaration;
  blockers.forEach(({ id: creature }, index) => {
    const first = made[index]!.attackers;
    const placeOf = (id: ObjectId): number => attackers.findIndex((one) => one.id === id);
    const picksAfter = (picked: readonly ObjectId[]): number[] => {
      made[index] = { attackers: [...first, ...picked.map(placeOf)], isOpen: true };
      return declaration.picksFor(index);
    };
    const further = chooseSeries<ObjectId>(
      game,
      { player, reason: 'alsoBlock', source: creature },
      (picked) => picksAfter(picked).includes(NO_BLOCK),
      terms.blockers[index]!.most - first.length,
      (picked) => picksAfter(picked).flatMap((pick) => attackers[pick]?.id ?? []),
    );
    made[index] = { attackers: [...first, ...further.map(placeOf)], isOpen: false };
    for (const against of further.filter((id) => game.find(id) && game.find(creature)))
      game.state.declared = appended(game.state.declared, {
        creature,
        against,
        defendingPlayer: player,
      });
  });
}
