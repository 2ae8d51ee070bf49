/** What one permanent or emblem adds to a board. */
import type { ObjectId } from '../../model/ids.ts';
import { Keyword, Type, type Characteristics } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, grown, joined, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, isInPlay, outwardParts, type AbilitySet } from '../abilities/ability-set.ts';
import type { Rule } from '../abilities/statics.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import { counterReplacers } from '../layers/counters.ts';
import { simpleSource } from '../mana/ways.ts';
import type { Replacer } from '../replacement/replacers.ts';
import type { Rules } from '../rules.ts';
import type { Active, Board, Listener, Producer } from './board.ts';

const ATTACKABLE = Type.Planeswalker | Type.Battle;
export const WATCHED =
  Keyword.Phasing |
  Keyword.Daybound |
  Keyword.Nightbound |
  Keyword.Ascend |
  Keyword.StartYourEngines;

/** Whether some rule must keep an eye on the game while this permanent is there. */
export function isRemarkable(permanent: GameObject, traits: Characteristics): boolean {
  const { isOpenToAll, finalChapter, enchantReads } = abilitiesOf(traits);
  if (isOpenToAll || finalChapter > 0 || enchantReads !== 0) return true;
  return (
    (traits.types & ATTACKABLE) !== 0 ||
    (traits.keywords & WATCHED) !== 0 ||
    hasSpecialActions(permanent, traits)
  );
}

/** The lists that objects add to. They are gathered first, so that many objects cost one copy of each. */
export class Entries {
  private creatures: readonly ObjectId[] = NONE;
  private producers: readonly Producer[] = NONE;
  private activators: readonly ObjectId[] = NONE;
  private triggers: readonly Listener[] = NONE;
  private replacers: readonly Active<Replacer>[] = NONE;
  private rules: readonly Active<Rule>[] = NONE;

  add(game: Rules, board: Board, object: GameObject): void {
    if (!isInPlay(object)) return this.addOutward(object, game.frameOf(object));
    const { id, controller } = object;
    const traits = game.traits(object);
    const { types } = traits;
    const abilities = abilitiesOf(traits);
    if (types & Type.Creature) this.creatures = grown(this.creatures, id);
    if (abilities.manaIn & (1 << Zone.Battlefield) && object.zone === Zone.Battlefield) {
      const simple = abilities.otherMana.length === 0 ? simpleSource(id, traits) : null;
      this.producers = grown(this.producers, { id, controller, types, simple });
    }
    if (abilities.activatesIn & (1 << Zone.Battlefield) || hasSpecialActions(object, traits))
      this.activators = grown(this.activators, id);
    if (!abilities.passive) this.addAbilities(abilities, game.frameOf(object));
    for (const { counter } of object.counters) {
      for (const rule of counterReplacers(counter))
        this.replacers = grown(this.replacers, { rule, frame: game.frameOf(object) });
    }
    if (isRemarkable(object, traits)) remark(board, id, traits);
  }

  private addOutward(card: GameObject, frame: Frame): void {
    for (const rule of outwardParts(card)) {
      if (rule.is === 'rule') this.rules = grown(this.rules, { rule, frame });
      if (rule.is === 'replacer') this.replacers = grown(this.replacers, { rule, frame });
    }
  }

  private addAbilities({ triggers, replacers, rules }: AbilitySet, frame: Frame): void {
    for (const rule of triggers)
      this.triggers = grown(this.triggers, { rule, frame, delayed: null });
    for (const rule of replacers) this.replacers = grown(this.replacers, { rule, frame });
    for (const rule of rules) this.rules = grown(this.rules, { rule, frame });
  }

  /** Says whether the board has more in force than before. */
  appendTo(board: Board): boolean {
    const { triggers, replacers, rules } = this;
    board.creatures = joined(board.creatures, this.creatures);
    board.producers = joined(board.producers, this.producers);
    board.activators = joined(board.activators, this.activators);
    board.replacers = joined(board.replacers, replacers);
    board.rules = joined(board.rules, rules);
    if (board.sourceless === 0) board.triggers = joined(board.triggers, triggers);
    else if (triggers.length > 0)
      board.triggers = board.triggers.toSpliced(-board.sourceless, 0, ...triggers);
    return triggers.length + replacers.length + rules.length > 0;
  }
}

function remark(board: Board, id: ObjectId, traits: Characteristics): void {
  const { isOpenToAll, finalChapter, enchantReads } = abilitiesOf(traits);
  board.remarkable = appended(board.remarkable, id);
  board.isOpenToAll ||= isOpenToAll;
  board.hasAttackables ||= (traits.types & ATTACKABLE) !== 0;
  board.awaitsStack ||= finalChapter > 0 || (traits.types & Type.Battle) !== 0;
  board.watched |= traits.keywords & WATCHED;
  board.enchantReads |= enchantReads;
}
