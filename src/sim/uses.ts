/** Notes which of their cards' options the bots are offered, and which they take. */
import type { Bot, Situation } from '../engine/bot.ts';
import type { Action, Decision } from '../model/decisions.ts';
import type { Ability } from '../model/definition/index.ts';
import { contains } from '../model/definition/walk.ts';
import type { ObjectView, View } from '../model/view.ts';
import type { DeckList } from './match.ts';

/** One thing that a player may choose to do with a card. */
export interface CardUse {
  /** The name of a card's face or of a token. It is empty for an ability that was granted. */
  readonly name: string;
  /** `cast`, `cast (evoke)`, `activate`, `mode 2` and so on. */
  readonly action: string;
  readonly ability?: Ability;
}

/** What was offered and taken in one game. Each is a `Use` as JSON text. */
export interface Uses {
  readonly offered: readonly string[];
  readonly taken: readonly string[];
}

/** As many as there are land types. */
const MOST_OPTIONS = 20;

export function keyOfUse({ name, action, ability }: CardUse): string {
  return JSON.stringify({ name, action, ability });
}

/** Automatic payment activates these, so a bot need not. */
export function isManaAbility(ability: Ability): boolean {
  return (
    ability.ability === 'activated' &&
    ability.cost.loyalty === undefined &&
    ability.targets === undefined &&
    ability.effects.some(({ effect }) => effect === 'addMana')
  );
}

export class UseWatcher {
  private readonly offered = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly ofTokens = new Set<Ability>();
  private readonly printed: Map<string, readonly Ability[]>;

  constructor(decks: readonly DeckList[]) {
    const faces = decks.flat().flatMap((card) => card.faces);
    this.printed = new Map(faces.map(({ name, abilities }) => [name, abilities]));
  }

  watch(bot: Bot): Bot {
    return {
      decide: (situation) => {
        const choice = bot.decide(situation);
        this.note(situation, choice);
        return choice;
      },
    };
  }

  uses(): Uses {
    return { offered: [...this.offered], taken: [...this.taken] };
  }

  private note(situation: Situation, choice: number): void {
    const decision = situation.decision();
    decision.options.forEach((option, position) => {
      const use = this.useOf(situation, decision, option);
      if (use === undefined) return;
      const key = keyOfUse(use);
      this.offered.add(key);
      if (position === choice) this.taken.add(key);
    });
  }

  private useOf(situation: Situation, decision: Decision, option: Action): CardUse | undefined {
    const { kind, reason, source } = decision;
    if (kind === 'priority') return this.priorityUse(situation, option);
    if (source === undefined) return undefined;
    const { name } = source;
    if (kind === 'mode' && option.type === 'number')
      return { name, action: `mode ${option.value}` };
    if (kind === 'confirm' && option.type === 'yes') return { name, action: `accept ${reason}` };
    if (kind === 'option' && option.type === 'option' && isOwnChoice(decision)) {
      return { name, action: `choose ${option.value}` };
    }
    // Where a cost must be paid in one of several ways, the bot is asked only if it has a choice.
    if (kind === 'cost' && option.type === 'ability' && decision.options[0]!.type === 'done') {
      return { name, action: `pay ${option.label}` };
    }
    return undefined;
  }

  private priorityUse(situation: Situation, option: Action): CardUse | undefined {
    if (!('name' in option)) return undefined;
    const { name, type } = option;
    if (option.type !== 'activate') {
      const way = 'way' in option ? option.way : 'normal';
      // A way that another card grants is not one of this card's abilities.
      const isOwnWay =
        type === 'special' ||
        contains(this.printed.get(name), ({ keyword, label }) => keyword === way || label === way);
      return { name, action: isOwnWay ? `${type} (${way})` : type };
    }
    const object = findObject(situation.view(), option.object);
    const ability = object?.abilities[option.ability];
    if (ability === undefined || isManaAbility(ability)) return undefined;
    // A token has no card. What it has while it is no creature is taken to be its own.
    if (!object!.types.includes('creature')) this.ofTokens.add(ability);
    const isOwn = this.printed.get(name)?.includes(ability) ?? this.ofTokens.has(ability);
    return { name: isOwn ? name : '', action: type, ability };
  }
}

/** Not the mana of a payment, nor one of hundreds of names or creature types. */
function isOwnChoice({ reason, options, anyName }: Decision): boolean {
  const isPayment = reason === 'spend' || reason === 'addMana';
  return !isPayment && !anyName && reason !== 'creatureType' && options.length <= MOST_OPTIONS;
}

function findObject(view: View, id: number): ObjectView | undefined {
  const { hand, graveyard } = view.players[view.viewer]!;
  return [...view.battlefield, ...hand, ...graveyard, ...view.exile].find((one) => one.id === id);
}
