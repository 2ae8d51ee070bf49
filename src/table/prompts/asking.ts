/** What the makers of prompts share: the decision, and ways to name what is in it. */
import { Game } from '../../engine/game.ts';
import type { Action, Decision, Handle } from '../../model/decisions.ts';
import type { Ability, Effect } from '../../model/definition/index.ts';
import { contains, walk, type DefinitionNode } from '../../model/definition/walk.ts';
import type { EntityView, ObjectView, View } from '../../model/view.ts';
import { wordAbility } from '../draw/abilities.ts';
import { objectsOf } from '../draw/board.ts';
import { drawCard, drawPrintedFace, drawUnseen, type FaceFinder } from '../draw/cards.ts';
import type { Card, Choice, Control } from '../scene.ts';
import { addressed } from './wording.ts';

/** The part of a prompt that depends on the kind of decision. */
export interface Question {
  title: string;
  detail?: string;
  control: Control;
  /** What to call `done` or `pass`, if it is an option. */
  finish?: string;
}

export function entityOf(action: Action): EntityView | undefined {
  if (action.type === 'player') return { player: action.player };
  return 'object' in action ? { object: action.object } : undefined;
}

export function isSameEntity(one: EntityView | undefined, other: EntityView | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export class Asking {
  /** It must be forked before anything is tried on it. */
  readonly game: Game;
  readonly decision: Decision;
  readonly view: View;
  readonly names: readonly string[];
  readonly find: FaceFinder;
  readonly #objects: ObjectView[];

  constructor(game: Game, names: readonly string[], find: FaceFinder) {
    this.game = game;
    this.decision = game.pending!;
    this.view = game.view(this.decision.player);
    this.names = names;
    this.find = find;
    this.#objects = objectsOf(this.view);
  }

  get sourceName(): string {
    return this.decision.source?.name ?? '';
  }

  /** All but `done` and `pass`. */
  get picks(): Action[] {
    return this.decision.options.filter(({ type }) => type !== 'done' && type !== 'pass');
  }

  /** Mana that was made for this payment and has no type yet, such as `{W} or {U}`. No view shows it. */
  get undecidedMana(): readonly string[] {
    return this.view.players[this.decision.player]!.undecidedMana;
  }

  object(handle: Handle | undefined): ObjectView | undefined {
    return this.#objects.find(({ id }) => id === handle);
  }

  card(handle: Handle, name: string): Card | undefined {
    const object = this.object(handle);
    if (object !== undefined) return drawCard(object, this.find);
    const face = this.find(name);
    if (face !== undefined) return drawUnseen(handle, drawPrintedFace(face), this.view.viewer);
    return undefined;
  }

  nameOf(entity: EntityView): string {
    if ('player' in entity) return this.names[entity.player]!;
    return this.object(entity.object)?.name || 'Face-down card';
  }

  choice(action: Action, label: string): Choice {
    const on = entityOf(action);
    if (!('object' in action) || this.#isInReach(action.object)) return { action, label, on };
    return { action, label, on, card: this.card(action.object, action.name) };
  }

  /** An ability in the words that the source would use. */
  print(ability: Ability, source = this.decision.source): string {
    const name = source?.name || 'this card';
    return wordAbility(ability, name, this.object(source?.object) ?? this.find(name));
  }

  printEffects(effects: readonly Effect[]): string {
    return addressed(this.print({ ability: 'spell', effects: [...effects] }));
  }

  /** What "that card" may be: the cards that are looked at on a library, or the last one exiled. */
  cardsInQuestion(): Card[] {
    const { reason, effects = [], source } = this.decision;
    if (!contains(effects, ({ select }) => select === 'bound')) return [];
    const tops = this.view.players.flatMap(({ library }) =>
      library.filter(({ depth }, index) => depth === index).map(({ card }) => card),
    );
    const cards = tops.length === 0 && reason === 'cast' ? this.view.exile.slice(-1) : tops;
    return cards.filter(({ id }) => id !== source?.object).map((card) => drawCard(card, this.find));
  }

  /** Searches the source's abilities. A source that has changed zones is known by its name. */
  findInSource(matches: (node: DefinitionNode) => boolean): DefinitionNode | undefined {
    const namesakes = this.#objects.filter(({ name }) => name === this.sourceName);
    const bearers = [this.object(this.decision.source?.object), ...namesakes];
    let found: DefinitionNode | undefined;
    for (const bearer of [...bearers, this.find(this.sourceName)]) {
      walk(bearer?.abilities, (node) => {
        if (found === undefined && matches(node)) found = node;
      });
    }
    return found;
  }

  #isInReach(handle: Handle): boolean {
    const { battlefield, stack, players, viewer } = this.view;
    return [...battlefield, ...stack, ...players[viewer]!.hand].some(({ id }) => id === handle);
  }
}
