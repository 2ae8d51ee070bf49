/** How an explanation names objects, abilities and events that are about to happen. */
import type { Ability } from '../../model/definition/index.ts';
import { NO_OBJECT, isPlayer, type Entity } from '../../model/ids.ts';
import { CARD_TYPES } from '../../model/words.ts';
import { printAbility } from '../../oracle/index.ts';
import type { Rules } from '../../rules/rules.ts';
import { wordsOf } from '../../state/characteristics.ts';
import { Kind, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Zone, zoneName } from '../../state/zones.ts';
import { Names, type Glossary } from '../naming/names.ts';
import type { Happening } from '../results.ts';

export function happening(kind: Happening['kind'], text: string, rule: string): Happening {
  return { kind, text: text.charAt(0).toUpperCase() + text.slice(1), rule };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export class Wording {
  readonly game: Rules;
  readonly names: Names;

  constructor(game: Rules, glossary: Glossary) {
    this.game = game;
    this.names = new Names(game, glossary);
  }

  /** With its label, if the setup gave it one. */
  name(entity: Entity): string {
    if (entity === NO_OBJECT) return 'the game';
    const name = this.names.frontOf(entity);
    const object = isPlayer(entity) ? undefined : this.game.recall(entity);
    if (object === undefined) return name;
    const label = this.names.labelOf(object.id);
    const shown = hasFlag(object, Flag.FaceDown) ? `the face-down ${name}` : name;
    return label === undefined ? shown : `${shown} [${label}]`;
  }

  /** On one line, and without its last full stop. */
  text(ability: Ability, { source }: Frame): string {
    const base = this.game.recall(source)?.base;
    const kind = base && { types: wordsOf(CARD_TYPES, base.types), subtypes: base.subtypes };
    const printed = printAbility(ability, base?.name || 'this object', kind);
    return printed.replaceAll('\n', ' ').replace(/\.$/, '');
  }

  /** "Soul Warden's ability" or, for one that a keyword stands for, "Sky Knight's battle cry". */
  ability(ability: Ability, { source }: Frame): string {
    const label = 'label' in ability ? ability.label : undefined;
    if (source === NO_OBJECT) return `the ${label ?? 'inherent'} ability`;
    return `${this.name(source)}'s ${label ?? 'ability'}`;
  }

  /** A command, as in "Shock would deal 2 damage to B". */
  would(command: Command): string {
    const { kind, amount, detail } = command;
    const subject = this.name(command.subject);
    switch (kind) {
      case Kind.Move:
        return `${subject} would ${wouldMove(command)}`;
      case Kind.Draw:
      case Kind.Draws:
        return `${subject} would draw ${counted(amount, 'card')}`;
      case Kind.GainLife:
        return `${subject} would gain ${amount} life`;
      case Kind.LoseLife:
        return `${subject} would lose ${amount} life`;
      case Kind.CreateTokens:
        return `${subject} would create ${counted(amount, 'token')}`;
      case Kind.Damage:
        return `${this.name(command.source)} would deal ${amount} damage to ${subject}`;
      case Kind.PutCounters:
        return `${subject} would get ${counted(amount, `${detail} counter`)}`;
      case Kind.RemoveCounters:
        return `${subject} would lose ${counted(amount, `${detail} counter`)}`;
      case Kind.Tap:
        return `${subject} would be tapped`;
      case Kind.Untap:
        return `${subject} would untap`;
      case Kind.Transform:
        return `${subject} would transform`;
      case Kind.Attach:
        return `${subject} would be attached`;
      default:
        return `${subject} would make mana`;
    }
  }
}

function wouldMove({ bits, to }: Command): string {
  if (to === Zone.Battlefield) return 'enter the battlefield';
  if (to === Zone.Nowhere) return 'cease to exist';
  if (to === Zone.Graveyard && bits & Kind.Destroy) return 'be destroyed and go to the graveyard';
  if (to === Zone.Graveyard && bits & Kind.Counter) return 'be countered and go to the graveyard';
  return to === Zone.Exile ? 'be exiled' : `go to the ${zoneName(to)}`;
}
