/** CR 602: activating abilities. */
import type { StaticOf } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import { Kind } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { objectHas, rulesOn } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { addMark, marksOf } from '../designations/marks.ts';
import { runEffects } from '../effects/load.ts';
import { reveal } from '../knowledge.ts';
import { resolveManaAbility } from '../mana/abilities.ts';
import { isHeardByCards, note, reportAction } from '../pipeline/perform.ts';
import { isNew } from '../references/qualities.ts';
import type { Rules } from '../rules.ts';
import { announce, canAnnounce } from '../stack/modes.ts';
import { putAbilityOnStack } from '../stack/objects.ts';
import { reportCrime, reportTargets } from '../stack/targets.ts';
import { countUses, noteUse } from '../uses.ts';
import { type Bill, makeBill, type PriceChange, reprice } from './bill.ts';
import { canPay, pay } from './billing.ts';
import { couldBeginCasting, Obstacle } from './cast.ts';
import { chooseX, possibleXs } from './x.ts';

/** CR 606.3: all of a permanent's loyalty abilities share one use a turn. */
function limitKey(ability: Activated): string | null {
  if (ability.cost.loyalty !== null) return 'loyalty';
  return ability.perTurn < Infinity ? ability.key : null;
}

/** CR 602.5: the restrictions on activating it, other than timing. */
export function mayActivate(game: Rules, frame: Frame, ability: Activated): boolean {
  const limit = limitKey(ability);
  const most = ability.cost.loyalty === null ? ability.perTurn : 1;
  if (limit !== null && countUses(game, frame.source, limit) >= most) return false;
  const { once, special } = ability;
  if (once && marksOf(game, frame.source).includes(`#${ability.key}`)) return false;
  if (!special && isBarred(game, game.object(frame.source), ability.isMana)) return false;
  return ability.onlyIf === null || ability.onlyIf(game, frame);
}

export function isBarred(game: Rules, source: GameObject, isMana: boolean): boolean {
  if (!game.board.barsAbilities) return false;
  return (
    objectHas(game, 'cantActivate', source) ||
    (!isMana && objectHas(game, 'cantActivateButMana', source))
  );
}

/** CR 602.2b. */
function billFor(game: Rules, frame: Frame, source: GameObject, ability: Activated): Bill {
  const { cost, definition } = ability;
  const purchase = ability.special ? null : { spell: false, object: source };
  const bill = makeBill(frame.controller, frame, null, [cost], purchase);
  if (!cost.isNegotiable && !game.board.repricesAbilities) return bill;
  const changes: PriceChange[] = [{ symbols: null, times: cost.change?.(game, frame) ?? 0 }];
  // CR 702.193a.
  const own = game.traits(source).cost;
  if (cost.definition.powerUp && own !== null && isNew(game, source))
    changes.push({ symbols: own, times: -1 });
  for (const { rule, frame: ruling } of rulesOn(game, 'abilityCost', source)) {
    const { label } = rule.definition as StaticOf<'rule'>;
    const applies = label === undefined ? !definition.special : label === definition.label;
    if (applies) changes.push({ symbols: null, times: rule.amount(game, ruling) });
  }
  reprice(bill, changes);
  return bill;
}

/** CR 107.3k: an ability's X is its own, and not that of the spell that its source was. */
function frameWith(game: Rules, source: GameObject, x: number): Frame {
  const frame = game.frameOf(source);
  // CR 602.2: some abilities can be activated by any player, who then has priority.
  if (abilitiesOf(game.traits(source)).isOpenToAll) frame.controller = game.state.priority;
  frame.x = x;
  return frame;
}

function xValues(game: Rules, source: GameObject, ability: Activated, most?: number): number[] {
  return possibleXs(
    (x) => canPay(game, billFor(game, frameWith(game, source, x), source, ability)),
    (x) => x >= ability.leastX && canAnnounce(game, frameWith(game, source, x), ability.program),
    most,
  );
}

export function obstacleToActivating(
  game: Rules,
  source: GameObject,
  ability: Activated,
  atInstantSpeed: boolean,
): Obstacle {
  if (ability.zone !== source.zone) return Obstacle.Uncastable;
  if (ability.sorcery && atInstantSpeed) return Obstacle.Timing;
  const isCastlike = ability.special === 'castable';
  if (isCastlike && !couldBeginCasting(game, source, atInstantSpeed)) return Obstacle.Timing;
  const frame = frameWith(game, source, ability.leastX);
  if (!mayActivate(game, frame, ability)) return Obstacle.Uncastable;
  if (!canPay(game, billFor(game, frame, source, ability))) return Obstacle.Cost;
  if (canAnnounce(game, frame, ability.program)) return Obstacle.None;
  const largerXHelps = ability.program.targetsReadX && ability.cost.usesX;
  const helps = largerXHelps && xValues(game, source, ability, 1).length > 0;
  return helps ? Obstacle.None : Obstacle.Targets;
}

/** CR 602.2. The caller has checked that it can be done. */
export function activate(game: Rules, source: GameObject, ability: Activated): void {
  const { program, definition } = ability;
  const frame = frameWith(game, source, 0);
  if (!game.hasRoomFor(1)) return;
  // CR 602.2a.
  if (source.zone === Zone.Hand && !definition.special) reveal(game, [source.id]);
  if (ability.cost.usesX) frame.x = chooseX(game, frame, program, xValues(game, source, ability));
  announce(game, frame, program);
  const limit = limitKey(ability);
  if (limit !== null) noteUse(game, source.id, limit);

  if (ability.once) addMark(game, source.id, `#${ability.key}`);
  if (ability.special) {
    // CR 116.1.
    pay(game, billFor(game, frame, source, ability));
    runEffects(game, frame, program.effects);
    return;
  }
  if (ability.isMana) {
    note(game, 'activate', source.id, frame.controller);
    pay(game, billFor(game, frame, source, ability));
    reportActivation(game, frame, ability, source.id);
    resolveManaAbility(game, frame, ability);
    return;
  }
  const { id, timestamp } = putAbilityOnStack(game, definition, copyFrame(frame));
  note(game, 'activate', id, frame.controller);
  frame.since = timestamp;
  pay(game, billFor(game, frame, source, ability));
  // Paying may have bound things that the effect refers to, such as a sacrificed creature.
  const object = game.edit(id, Aspect.Zones);
  object.announced = { ability: definition, frame };
  reportTargets(game, object);
  reportCrime(game, object);
  reportActivation(game, frame, ability, id);
}

/** CR 605.3b: a mana ability becomes activated too, though it does not use the stack. */
function reportActivation(
  game: Rules,
  frame: Frame,
  { definition }: Activated,
  id: ObjectId,
): void {
  if (isHeardByCards(game, Kind.KeywordAction))
    reportAction(game, `activate ${definition.label ?? 'ability'}`, frame.controller, id);
}
