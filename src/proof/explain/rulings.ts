/** Tells what the rules decide between events. */
import type { Ability, Duration } from '../../model/definition/index.ts';
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import type { Active } from '../../rules/board/board.ts';
import { isPreventable } from '../../rules/replacement/prevention.ts';
import type { Replacer } from '../../rules/replacement/replacers.ts';
import { StepKind } from '../../rules/turn/ruleset.ts';
import type { AbilityFate, Ruling } from '../../rules/why/rulings.ts';
import { Keyword, Supertype, Type } from '../../state/characteristics.ts';
import { Kind, type Command } from '../../state/command.ts';
import type { GameObject } from '../../state/objects.ts';
import type { LastingEffect } from '../../state/state.ts';
import type { Happening } from '../results.ts';
import { isTurnBased } from './event-rules.ts';
import { counted, happening, type Wording } from './wording.ts';

type Reason = readonly [words: string, rule: string];

const FATES: Record<AbilityFate, Reason> = {
  triggers: ['triggers', '603.2'],
  triggersAtOnce: ['triggers, and resolves at once', '605.4a'],
  doesNotTrigger: ['does not trigger, since its condition is false', '603.4'],
  cannotBeStacked: ['is removed, since it has no legal target or mode', '603.3d'],
  conditionFails: ['is removed from the stack, since its condition is now false', '608.2a'],
  targetsFail: ['is removed from the stack, since it has no legal target left', '608.2b'],
};

const DURATIONS: Record<Extract<Duration, string>, string> = {
  forever: '',
  endOfTurn: ', until end of turn',
  endOfCombat: ', until end of combat',
  yourNextTurn: ", until its controller's next turn",
  yourNextEndStep: ", until its controller's next end step",
  endOfYourNextTurn: ", until the end of its controller's next turn",
};

function tellReplacement(wording: Wording, by: Active<Replacer>, command: Command): Happening {
  const { definition } = by.rule;
  const ability: Ability = { ability: 'static', statics: [definition] };
  const would = wording.would(command);
  const effect = `an effect of ${wording.name(by.frame.source)}`;
  // What a resolved spell or ability left behind refers to its targets, which only it can word.
  const quoted = by.frame.since === 0 ? `: "${wording.text(ability, by.frame)}"` : '';
  const tell = (words: string, rule: string): Happening =>
    happening('replacement', `${would}, ${words}${quoted}`, rule);
  if (definition.static === 'forbid') return tell(`but ${effect} forbids it`, '614.17');
  if (definition.regenerates) return tell(`but ${effect} regenerates it`, '701.19a');
  if (definition.with.replace !== 'prevent') return tell(`and ${effect} changes that`, '614.6');
  if (command.kind !== Kind.Damage) return tell(`but ${effect} replaces that`, '614.6');
  return isPreventable(wording.game, command)
    ? tell(`and ${effect} prevents damage`, '615.1')
    : tell(`which ${effect} can't prevent`, '615.12');
}

function reasonOfRules({ kind }: Command): Reason {
  if (kind === Kind.Damage) return ['but protection prevents it', '702.16e'];
  if (kind === Kind.Untap) return ['but loses a stun counter instead', '122.1d'];
  return ['but the way that it was cast exiles it instead', '614.1a'];
}

function reasonToDestroy({ game }: Wording, creature: GameObject): Reason {
  const { toughness } = game.traits(creature);
  return creature.damage >= toughness
    ? [`has ${creature.damage} damage and toughness ${toughness}, and is destroyed`, '704.5g']
    : ['was dealt damage by a source with deathtouch, and is destroyed', '704.5h'];
}

/** CR 704.5. The command has not been performed yet. */
function reasonForAction(wording: Wording, command: Command): Reason {
  const permanent = wording.game.object(command.subject as ObjectId);
  const { toughness, supertypes, subtypes, types } = wording.game.traits(permanent);
  const buried = (why: string, rule: string): Reason => [`${why}, and goes to the graveyard`, rule];
  if (command.kind === Kind.RemoveCounters) {
    const counters = counted(command.amount, `${command.detail} counter`);
    return [`has both +1/+1 and -1/-1 counters, and loses ${counters}`, '704.5q'];
  }
  if (command.kind === Kind.Attach) {
    const isEquipment = subtypes.includes('Equipment') || subtypes.includes('Fortification');
    const rule = isEquipment && !(types & Type.Creature) ? '704.5n' : '704.5p';
    return ["can't stay attached, and becomes unattached", rule];
  }
  switch (command.detail) {
    case 'destroy':
      return reasonToDestroy(wording, permanent);
    case 'toughness':
      return buried(`has toughness ${toughness}`, '704.5f');
    case 'loyalty':
      return buried('has no loyalty', '704.5i');
    case 'legend rule':
      return supertypes & Supertype.World
        ? buried('is not the newest world permanent', '704.5k')
        : buried('is not the legend of its name that its controller keeps', '704.5j');
    case 'aura':
      return buried(
        permanent.attachedTo === NO_OBJECT ? 'enchants nothing' : 'enchants nothing legal',
        '704.5m',
      );
    case 'sacrifice':
      return ['is past its final chapter, and is sacrificed', '704.5s'];
    case 'defense':
      return buried('has no defense', subtypes.includes('Siege') ? '704.5v' : '704.5w');
    case 'role':
      return buried("is not its controller's newest Role there", '704.5z');
    default:
      return ['is controlled by a player who has left the game, and is exiled', '800.4a'];
  }
}

/** CR 702.12b: those that are spared, of the permanents that would be destroyed. */
export function tellIndestructible(
  wording: Wording,
  permanents: readonly GameObject[],
): Happening[] {
  return permanents
    .filter((permanent) => wording.game.traits(permanent).keywords & Keyword.Indestructible)
    .map(({ id }) => `${wording.name(id)} is indestructible, so it is not destroyed`)
    .map((text) => happening('event', text, '702.12b'));
}

/** The parts of one instruction are one effect. */
function tellEffects(
  wording: Wording,
  effects: readonly LastingEffect[],
  begin: boolean,
): Happening[] {
  const ending = isTurnBased(wording.game, StepKind.Cleanup) ? '514.2' : '611.2a';
  const sentences = effects.map(({ frame, until }) => {
    const duration = typeof until === 'string' ? DURATIONS[until] : '';
    return `an effect of ${wording.name(frame.source)} ${begin ? `begins${duration}` : 'ends'}`;
  });
  return [...new Set(sentences)].map((text) =>
    happening('effect', text, begin ? '611.2a' : ending),
  );
}

export function tellRuling(wording: Wording, ruling: Ruling): Happening[] {
  switch (ruling.is) {
    case 'replaces':
      return [tellReplacement(wording, ruling.by, ruling.command)];
    case 'rulesReplace': {
      const [words, rule] = reasonOfRules(ruling.command);
      return [happening('replacement', `${wording.would(ruling.command)}, ${words}`, rule)];
    }
    case 'destroying':
      return tellIndestructible(wording, ruling.permanents);
    case 'stateBasedActions':
      return ruling.commands.map((command) => {
        const [words, rule] = reasonForAction(wording, command);
        return happening('stateBasedAction', `${wording.name(command.subject)} ${words}`, rule);
      });
    case 'effectsBegin':
    case 'effectsEnd':
      return tellEffects(wording, ruling.effects, ruling.is === 'effectsBegin');
    default: {
      const { is, ability, frame } = ruling;
      const [words, usual] = FATES[is];
      const rule = 'atOnce' in ability && is === 'triggersAtOnce' ? '603.2' : usual;
      const text = `${wording.ability(ability, frame)} ${words}: "${wording.text(ability, frame)}"`;
      return [happening(ability.ability === 'triggered' ? 'trigger' : 'event', text, rule)];
    }
  }
}
