import type { Handle } from '../../model/decisions.ts';
import type { Static } from '../../model/definition/continuous.ts';
import { SELF, YOU } from '../../model/definition/shorthand.ts';
import { InputError } from '../../model/errors.ts';
import { NO_OBJECT, serialOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type {
  ModuleAction,
  ModuleCommands,
  ModuleContext,
  RulesModule,
} from '../../model/modules.ts';
import type { GameEvent } from '../../model/view.ts';
import { loadLasting, type Rule } from '../../rules/abilities/statics.ts';
import type { Extension, NamedUse } from '../../rules/extension.ts';
import { makeOption, optionKey, type Option } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { hasTimingFor, optionsByPermit } from '../../rules/turn/listing.ts';
import { permittedUses, type PriorityOption } from '../../rules/turn/uses.ts';
import { Kind, type Command } from '../../state/command.ts';
import { makeFrame } from '../../state/frame.ts';
import { joined, NONE } from '../../state/lists.ts';
import { copyState, type GameState } from '../../state/state.ts';
import { describeOption } from '../decisions.ts';
import { viewEntity } from '../describe.ts';
import { KINDS_OF_EVENT } from '../events.ts';
import { ModuleWindow } from './context.ts';
import { guarded, ModuleError } from './errors.ts';
import { checkAmount, findObject, orderFor } from './orders.ts';
import { amend, proposalOf, REPLACEABLE } from './proposals.ts';

/** Calls a game's modules at the points where the rules hand over. It keeps nothing of any one game. */

/** A module that passes these is taken to be in an endless loop. */
const MOST_COMMANDS = 10_000;
const MOST_NESTING = 50;

type Hook = (context: ModuleContext) => ModuleCommands;

interface Offer {
  readonly module: RulesModule;
  readonly action: { name: string; object?: Handle };
}

export function isOffer(option: Option): option is Option<Offer> {
  const { payload } = option;
  return typeof payload === 'object' && payload !== null && 'module' in payload;
}

const PERMITS = new Map<number, Static>();

function permitFor(extra: number): Static {
  const permit: Static = { static: 'permit', player: YOU, what: SELF, verb: 'cast' };
  if (!PERMITS.has(extra))
    PERMITS.set(extra, extra === 0 ? permit : { ...permit, additional: { mana: `{${extra}}` } });
  return PERMITS.get(extra)!;
}

export class ModuleHost implements Extension {
  readonly names: readonly string[];
  readonly replaces: number;
  readonly hears: number;
  readonly mayForbid: boolean;
  private readonly modules: readonly RulesModule[];

  constructor(modules: readonly RulesModule[]) {
    this.modules = modules;
    this.names = modules.map(({ name }) => name);
    this.hears = modules
      .flatMap(({ hears = [] }) => hears)
      .reduce((mask, type) => mask | KINDS_OF_EVENT[type], 0);
    this.mayForbid = modules.some((module) => module.forbids !== undefined);
    this.replaces = modules
      .flatMap(({ replaces = [] }) => replaces)
      .reduce((mask, type) => mask | REPLACEABLE[type], 0);
  }

  definesEffect(name: string): boolean {
    return this.modules.some(({ effects = {} }) => Object.hasOwn(effects, name));
  }

  start(game: Rules): void {
    for (const module of this.modules) run(game, module, (context) => module.onStart?.(context));
  }

  hear(game: Rules, event: GameEvent): void {
    for (const module of this.modules) {
      if (module.hears?.includes(event.type))
        run(game, module, (context) => module.onEvent!(context, event));
    }
  }

  settle(game: Rules): boolean {
    const { players, clock } = game.state;
    const before = players.slice();
    for (const module of this.modules) {
      if (module.onSettle === undefined) continue;
      for (let round = 0, isBusy = true; isBusy && game.state.result === null; round++) {
        if (round > MOST_NESTING)
          throw new ModuleError(module.name, '`onSettle` never stops changing the game');
        let earlier: GameState | undefined;
        const beforeOrder = (): void => void (earlier ??= copyState(game.state));
        run(game, module, (context) => module.onSettle!(context), undefined, beforeOrder);
        isBusy = earlier !== undefined && differs(earlier, game.state);
      }
    }
    return game.state.clock !== clock || players.some((player, seat) => player !== before[seat]);
  }

  addOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
    let all: readonly PriorityOption[] = NONE;
    for (const module of this.modules) {
      if (module.actions !== undefined)
        all = joined(
          all,
          guarded(module, () => optionsFrom(game, player, module)),
        );
    }
    return all;
  }

  castsOf(game: Rules, player: PlayerId, id: ObjectId): readonly PriorityOption[] {
    return this.modules.flatMap((module) =>
      guarded(module, () =>
        [...(module.actions?.(new ModuleWindow(game, module.name), player) ?? NONE)].flatMap(
          (action) => {
            if (!('cast' in action) || findObject(game, action.cast).id !== id) return [];
            const rule = loadLasting(permitFor(checkAmount(action.extra ?? 0))) as Rule;
            const permit = { rule, frame: makeFrame(id, player) };
            return withoutExtraMana(permittedUses(game, player, game.object(id), permit), rule);
          },
        ),
      ),
    );
  }

  forbids(game: Rules, player: PlayerId, option: PriorityOption): boolean {
    return this.modules.some(
      (module) =>
        module.forbids &&
        guarded(module, () =>
          module.forbids?.(
            new ModuleWindow(game, module.name),
            player,
            describeOption(game, player, option),
          ),
        ),
    );
  }

  take(game: Rules, player: PlayerId, option: Option): boolean {
    if (!isOffer(option)) return false;
    const { module, action } = option.payload;
    run(game, module, (context) => module.onAction!(context, player, action));
    return true;
  }

  replace(game: Rules, command: Command): boolean {
    const { replacing } = game.context;
    return this.modules.every((module) => {
      // CR 614.5: what a replacement does is not replaced by it again.
      const key = `module ${module.name}`;
      if (
        replacing.includes(key) ||
        !module.replaces?.some((type) => REPLACEABLE[type] === command.kind)
      )
        return true;
      const commands = guarded(module, () =>
        module.onReplace!(new ModuleWindow(game, module.name), proposalOf(game, command)),
      );
      if (commands === undefined) return true;
      const proceeds = run(
        game.within('replacing', [...replacing, key]),
        module,
        () => commands,
        command,
      );
      return (
        proceeds &&
        (command.kind !== Kind.Move || game.find(command.subject as ObjectId) !== undefined)
      );
    });
  }

  runEffect(game: Rules, name: string, { player, source, amount, entities }: NamedUse): void {
    const module = this.modules.find(({ effects = {} }) => Object.hasOwn(effects, name));
    if (module === undefined) throw new InputError(`No module defines the effect <${name}>.`);
    const use = { player, source: serialOf(source), amount, targets: entities.map(viewEntity) };
    run(game, module, (context) => module.effects![name]!(context, use));
  }

  notes(game: Rules, viewer: PlayerId): readonly string[] {
    return this.modules.flatMap((module) =>
      guarded(module, () =>
        (module.notes?.(new ModuleWindow(game, module.name), viewer) ?? []).map(String),
      ),
    );
  }
}

/** Records are replaced and never changed, so it is enough to compare them by identity. */
function differs(one: GameState, other: GameState): boolean {
  const tables = ['objects', 'players'] as const;
  return (
    one.clock !== other.clock ||
    one.modules !== other.modules ||
    tables.some((table) => one[table].some((row, index) => row !== other[table][index]))
  );
}

function optionsFrom(
  game: Rules,
  player: PlayerId,
  module: RulesModule,
): readonly PriorityOption[] {
  let options: readonly PriorityOption[] = NONE;
  for (const action of module.actions!(new ModuleWindow(game, module.name), player) ?? NONE)
    options = joined(options, optionsFor(game, player, module, action));
  if (options.length > 1 && new Set(options.map(optionKey)).size < options.length)
    throw new Error('it offers the same action twice');
  return options;
}

function optionsFor(
  game: Rules,
  player: PlayerId,
  module: RulesModule,
  action: ModuleAction,
): readonly PriorityOption[] {
  if ('cast' in action) {
    const extra = checkAmount(action.extra ?? 0);
    const card = findObject(game, action.cast);
    if (!hasTimingFor(game, player, card)) return NONE;
    const rule = loadLasting(permitFor(extra)) as Rule;
    const options = optionsByPermit(game, player, { rule, frame: makeFrame(card.id, player) });
    return withoutExtraMana(options, rule);
  }
  if (typeof action.name !== 'string' || module.onAction === undefined)
    throw new Error('an action needs a name, and the module needs `onAction`');
  const entity = action.object === undefined ? NO_OBJECT : findObject(game, action.object).id;
  const offer: Offer = { module, action };
  return [makeOption('special', entity, action.name, offer) as unknown as PriorityOption];
}

/** The extra mana is no way of its own. */
function withoutExtraMana(options: readonly PriorityOption[], { cost }: Rule): PriorityOption[] {
  return options.map(({ type, entity, value, payload }) =>
    makeOption(type, entity, String(value).replace(`, ${cost?.verb}`, ''), payload),
  );
}

/** Carries out a hook's commands one by one. Says whether it let the `proposed` event proceed. */
function run(
  outer: Rules,
  module: RulesModule,
  hook: Hook,
  proposed?: Command,
  beforeOrder?: () => void,
): boolean {
  const commands = guarded(module, () =>
    hook(new ModuleWindow(outer, module.name))?.[Symbol.iterator](),
  );
  if (commands === undefined) return false;
  try {
    const game = outer.within('moduleDepth', outer.context.moduleDepth + 1);
    if (game.context.moduleDepth > MOST_NESTING)
      throw new ModuleError(module.name, 'its commands set each other off without end');
    let proceeds = false;
    let result: unknown;
    for (let count = 0; game.state.result === null; count++) {
      const order = guarded(module, () => {
        if (count > MOST_COMMANDS)
          throw new Error(`it gives more than ${MOST_COMMANDS} commands at once`);
        const next = commands.next(result as never);
        if (next.done) return undefined;
        if (proposed === undefined || next.value?.command !== 'proceed')
          return orderFor(game, module.name, next.value);
        amend(game, proposed, next.value);
        return () => (proceeds = true);
      });
      if (order === undefined) break;
      beforeOrder?.();
      result = order();
    }

    return proceeds;
  } finally {
    // A pause abandons the generator. A script's must be told, or its sandbox would keep it.
    guarded(module, () => commands.return?.());
  }
}
