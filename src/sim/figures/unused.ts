/** The cards and abilities that the bots never used in a run. */
import type { CardDefinition } from '../../model/definition/index.ts';
import { isManaAbility, keyOfUse, type CardUse, type Uses } from '../uses.ts';

export interface Unused extends CardUse {
  /** The games in which it was an option. */
  offered: number;
}

export class UseTally {
  private readonly offered = new Map<string, number>();
  private readonly taken = new Set<string>();

  add({ offered, taken }: Uses): void {
    for (const key of offered) this.offered.set(key, (this.offered.get(key) ?? 0) + 1);
    for (const key of taken) this.taken.add(key);
  }

  /** What was offered and never taken, and what the cards have that was never even offered. */
  unused(cards: readonly CardDefinition[]): Unused[] {
    const keys = new Set([...cards.flatMap(usesOf).map(keyOfUse), ...this.offered.keys()]);
    return [...keys]
      .filter((key) => !this.taken.has(key))
      .sort()
      .map((key) => ({ ...(JSON.parse(key) as CardUse), offered: this.offered.get(key) ?? 0 }));
  }
}

function usesOf({ faces }: CardDefinition): CardUse[] {
  const [front] = faces;
  const activations = faces.flatMap(({ name, abilities }) =>
    abilities
      .filter((ability) => ability.ability === 'activated' && !isManaAbility(ability))
      .map((ability) => ({ name, action: 'activate', ability })),
  );
  const action = front.types.includes('land') ? 'play' : 'cast';
  return [{ name: front.name, action }, ...activations];
}
