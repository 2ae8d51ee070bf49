/** The part of a card's profile that says which of its controller's deeds it rewards. */
import type { EventPattern, Filter, TriggeredAbility } from '../../../model/definition/index.ts';
import { contains, type DefinitionNode } from '../../../model/definition/walk.ts';
import { isLandTest, isPumping, isYou } from './signs.ts';

/** What triggers yield each time that their controller does something. */
export interface Payoffs {
  /** For a noncreature spell: what lasts, and what helps only in that turn's attack. */
  spell: number;
  prowess: number;
  discard: number;
  land: number;
}

export class Rewards {
  payoffs: Payoffs | undefined = undefined;
  /** What it yields whenever its controller sacrifices something that passes. */
  readonly sacrificeYields: { filter: Filter; each: number }[] = [];
  /** What it yields when it deals combat damage to a player. */
  hitYield = 0;

  protected notePayoff(event: EventPattern, { effects }: TriggeredAbility, each: number): void {
    const { on, subject, source, player, nth } = event;
    if (on === 'damage' && event.combat && source?.select === 'self') this.hitYield += each;
    if (subject?.select === 'self' || nth !== undefined) return;
    if (on === 'move' && event.to === 'battlefield' && contains(subject, isLandTest))
      this.addPayoff('land', each);
    if (!isYou(player)) return;
    if (on === 'discard') this.addPayoff(on, each);
    if (on === 'sacrifice')
      this.sacrificeYields.push({ filter: subject?.select === 'all' ? subject.filter : [], each });
    const isNoncreature = ({ test, of, type }: DefinitionNode): boolean =>
      type === 'instant' || (test === 'not' && (of as DefinitionNode).type === 'creature');
    if (on === 'cast' && contains(subject, isNoncreature))
      this.addPayoff(contains(effects, isPumping) ? 'prowess' : 'spell', each);
  }

  protected addPayoff(kind: keyof Payoffs, each: number): void {
    this.payoffs ??= { spell: 0, prowess: 0, discard: 0, land: 0 };
    this.payoffs[kind] += each;
  }
}
