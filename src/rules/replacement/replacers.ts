/** Loads replacement and prevention effects (CR 614, 615) and prohibitions (CR 614.17). */
import type { Replacement, StaticAbility, StaticOf } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { BOTTOM, Kind, makePlacement, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { collect } from '../../state/lists.ts';
import { parseZone, type Zone } from '../../state/zones.ts';
import { keyOf } from '../abilities/key.ts';
import { aspectsRead } from '../aspects.ts';
import { chooseOption } from '../choices.ts';
import { loadCounters } from '../effects/arrival.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { loadToken } from '../effects/tokens.ts';
import { createTokens, redirect } from '../pipeline/commands.ts';
import { loadPattern, type Pattern } from '../pipeline/patterns.ts';
import { wordOption } from '../question.ts';
import { loadAmount } from '../references/amounts.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import type { Rules } from '../rules.ts';
import { loadPrevention, loadRedirection } from './prevention.ts';

/** Changes the command in place, and says whether anything is left of it. */
type Apply = (game: Rules, frame: Frame, command: Command) => boolean;

export interface Replacer {
  readonly is: 'replacer';
  readonly definition: StaticOf<'replace' | 'forbid'>;
  readonly key: string;
  readonly pattern: Pattern;
  readonly condition: Check | null;
  /** What decides whether a prohibition applies. */
  readonly reads: number;
  /** The zone that its object must be in, when that is not the battlefield. */
  readonly zone: Zone | null;
  /** `null` for a prohibition. */
  readonly apply: Apply | null;
  /** It changes how its own object enters, and works from wherever that comes (CR 614.12). */
  readonly ownEntry: boolean;
  /** Where it sends the object. It has nothing to change in a move that already goes there. */
  readonly destination: Zone | null;
  /** CR 616.1b, 616.1c: it makes a copy, or says who controls what enters. */
  readonly copies: boolean;
  /** The order among such effects makes no difference, so nobody is asked for it. */
  readonly commutes: boolean;
}

export function loadReplacer(
  definition: StaticOf<'replace' | 'forbid'>,
  ability: StaticAbility | null,
): Replacer {
  const replacement = definition.static === 'replace' ? definition.with : undefined;
  const pattern = loadPattern(definition.event, true);
  const entering = replacement?.replace === 'entering';
  const copies =
    entering &&
    contains(
      replacement,
      (node) => 'copyOf' in node || (node.effect === 'enter' && 'controller' in node),
    );
  const untaps = contains(replacement, (node) => node.tapped === false);
  return {
    is: 'replacer',
    definition,
    key: keyOf(definition),
    pattern,
    condition: loadOptionalCondition(ability?.while),
    reads: replacement === undefined ? aspectsRead([definition, ability?.while]) : 0,
    zone: ability?.zone === undefined ? null : parseZone(ability.zone),
    apply: replacement === undefined ? null : loadReplacement(replacement, pattern),
    ownEntry: pattern.bits === Kind.Enters && definition.event.subject?.select === 'self',
    destination: replacement?.replace === 'zone' ? parseZone(replacement.to) : null,
    copies,
    commutes: entering && !copies && !untaps,
  };
}

function loadReplacement(replacement: Replacement, pattern: Pattern): Apply {
  switch (replacement.replace) {
    case 'prevent':
      return loadPrevention(replacement, pattern);
    case 'amount': {
      const plus = loadAmount(replacement.plus);
      const least = loadAmount(replacement.atLeast ?? 0);
      return (game, frame, command) => {
        command.amount = Math.max(
          least(game, frame),
          Math.floor(command.amount * replacement.times) + plus(game, frame),
        );
        return command.amount > 0;
      };
    }
    case 'redirect':
      return loadRedirection(replacement, pattern);
    case 'moreTokens':
      return loadMoreTokens(replacement, pattern);
    case 'zone': {
      const to = parseZone(replacement.to);
      const counters = loadCounters(replacement.counters);
      const effects = replacement.then;
      return (game, frame, command) => {
        redirect(command, to);
        if (replacement.position === 'bottom') command.position = BOTTOM;
        if (command.detail === 'effect') command.detail = 'replaced';
        const placement = (command.placement = makePlacement(command.player));
        placement.counters = counters(game, frame);
        if (replacement.linked)
          [placement.exiledBy, placement.exileLink] = [frame.source, frame.link];
        if (effects !== undefined) placement.followUps = [{ effects, frame }];
        return true;
      };
    }
    case 'entering': {
      const effects = loadEffects(replacement.effects);
      return (game, frame, command) => {
        runEffects(game.within('entering', command), frame, effects);
        return true;
      };
    }
    case 'tokens': {
      const copier = loadToken(replacement.token);
      const other = replacement.or && loadToken(replacement.or);
      return (game, frame, command) => {
        const models = other
          ? [...copier(game, frame), ...other(game, frame)]
          : copier(game, frame);
        const prompt = { player: frame.controller, reason: 'token', source: frame.source };
        const copy = other
          ? chooseOption(
              game,
              prompt,
              models.map((model) => wordOption(model.printing.front.name, model)),
            )
          : models[0];
        if (copy === undefined) return false;
        command.placement!.printing = copy.printing;
        command.placement!.copy = copy.face;
        return true;
      };
    }
    case 'creator':
      return (_, { controller }, command) => {
        command.subject = command.player = command.placement!.controller = controller;
        return true;
      };
    case 'effects': {
      const effects = loadEffects(replacement.effects);
      return (game, frame) => {
        runEffects(game, frame, effects);
        return replacement.first === true;
      };
    }
  }
}

/** CR 614.5: the tokens that are added are part of the same event. */
function loadMoreTokens(
  { tokens, asMany, instead }: Extract<Replacement, { replace: 'moreTokens' }>,
  pattern: Pattern,
): Apply {
  const replaceOriginal =
    instead && loadReplacement({ replace: 'tokens', token: instead }, pattern);
  const models = tokens.map((token) => loadToken(token));
  return (game, frame, command) => {
    const { commands, addedBy } = game.context.batch!;
    if (!asMany && addedBy.some(({ source }) => source === frame.source)) return true;
    addedBy.push(frame);
    for (const { printing, face } of collect(models, (model) => model(game, frame))) {
      const more = createTokens(command.player, printing, asMany ? command.amount : 1);
      const { tapped, attacking, defender, counters } = command.placement!;
      Object.assign(more.placement!, { copy: face, tapped, attacking, defender, counters });
      more.applied = command.applied;
      commands.push(more);
    }
    return replaceOriginal?.(game, frame, command) ?? true;
  };
}
