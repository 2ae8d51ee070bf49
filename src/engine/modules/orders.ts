/** Checks a module's command, and then carries it out. Only the second part may ask a question. */
import type { Handle } from '../../model/decisions.ts';
import { isPlayer, NO_OBJECT, serialOf, type Entity, type PlayerId } from '../../model/ids.ts';
import type { ModuleCommand } from '../../model/modules.ts';
import type { EntityView } from '../../model/view.ts';
import { isOneOf, ZONES } from '../../model/words.ts';
import { playerHas } from '../../rules/abilities/statics.ts';
import { aimAt, cardsInAddedZone } from '../../rules/added-zones.ts';
import { Aspect } from '../../rules/aspects.ts';
import { chooseOne, chooseOption, confirm } from '../../rules/choices.ts';
import { look, randomBelow, randomOrder, shuffle } from '../../rules/knowledge.ts';
import { canPay } from '../../rules/payment/pay.ts';
import { tryToPay } from '../../rules/payment/reversal.ts';
import { perform } from '../../rules/pipeline/perform.ts';
import { place } from '../../rules/pipeline/zone-change.ts';
import { wordOption } from '../../rules/question.ts';
import { idsOf } from '../../rules/references/subjects.ts';
import { unreplaced } from '../../rules/replacement/instructions.ts';
import type { Rules } from '../../rules/rules.ts';
import { loseGame, type Loss } from '../../rules/turn/losing.ts';
import { loadCard, type LoadedCard } from '../../rules/turn/setup.ts';
import { BOTTOM, type Command } from '../../state/command.ts';
import { without } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { isShared, Zone, zoneName } from '../../state/zones.ts';
import { checkSeat } from '../setup.ts';
import { checkZone, manaBill, objectByHandle } from './context.ts';
import * as commands from '../../rules/pipeline/commands.ts';

/** Carries out a command, and returns its result. */
type Order = () => unknown;

const MOST_AMOUNT = 1_000_000;

export function checkAmount(amount: unknown, least = 0): number {
  if (
    typeof amount === 'number' &&
    Number.isInteger(amount) &&
    amount >= least &&
    amount <= MOST_AMOUNT
  )
    return amount;
  throw new Error(
    `${JSON.stringify(amount)} is not a whole number from ${least} to ${MOST_AMOUNT}`,
  );
}

function checkText(text: unknown): string {
  if (typeof text === 'string' && text !== '') return text;
  throw new Error(`${JSON.stringify(text)} is not a word`);
}

export function checkDestination(game: Rules, zone: string): string {
  if (checkZone(game, zone) === 'stack') throw new Error('an object cannot be moved to the stack');
  return zone;
}

export function findObject(game: Rules, handle: Handle, zone?: Zone): GameObject {
  const object = objectByHandle(game, handle);
  if (object === undefined) throw new Error(`there is no object ${handle}`);
  if (zone !== undefined && object.zone !== zone)
    throw new Error(`the object ${handle} is not in the zone "${zoneName(zone)}"`);
  return object;
}

export function orderFor(game: Rules, name: string, wanted: ModuleCommand): Order {
  const seat = (player: number): PlayerId => checkSeat(player, game.state.players.length);
  const entity = (one: EntityView): Entity =>
    'player' in one ? seat(one.player) : findObject(game, one.object).id;
  const performing =
    (...batch: Command[]): Order =>
    () =>
      void perform(game, batch);
  switch (wanted?.command) {
    case 'draw':
      return performing(commands.draw(seat(wanted.player)));
    case 'gainLife':
    case 'loseLife':
      return performing(commands[wanted.command](seat(wanted.player), checkAmount(wanted.amount)));
    case 'tap':
    case 'untap':
    case 'sacrifice':
      return performing(
        commands[wanted.command](findObject(game, wanted.object, Zone.Battlefield)),
      );
    case 'destroy':
      return performing(
        ...commands.destroy(game, [findObject(game, wanted.object, Zone.Battlefield)]),
      );
    case 'discard':
      return performing(commands.discard(findObject(game, wanted.object, Zone.Hand)));
    case 'damage':
      return performing(
        commands.damage(
          findObject(game, wanted.source),
          entity(wanted.to),
          checkAmount(wanted.amount),
        ),
      );
    case 'putCounters':
    case 'removeCounters': {
      const on = entity(wanted.on);
      const by = isPlayer(on) ? on : game.object(on).controller;
      return performing(
        commands[wanted.command](on, checkText(wanted.counter), checkAmount(wanted.amount), by),
      );
    }
    case 'move':
      return moving(
        game,
        findObject(game, wanted.object),
        checkDestination(game, wanted.to),
        wanted.player === undefined ? undefined : seat(wanted.player),
        wanted.bottom,
      );
    case 'create':
      return creating(
        game,
        loadCard(wanted.card),
        seat(wanted.player),
        wanted.to === undefined ? undefined : checkDestination(game, wanted.to),
      );
    case 'shuffle':
      return shuffling(game, checkZone(game, wanted.zone), seat(wanted.player));
    case 'pay': {
      const bill = manaBill(game, wanted.player, wanted.mana);
      if (!canPay(game, bill)) throw new Error(`player ${wanted.player} cannot pay ${wanted.mana}`);
      return () => void tryToPay(game, bill);
    }
    case 'win':
    case 'lose':
      return ending(game, seat(wanted.player), wanted.command);
    case 'random': {
      const below = checkAmount(wanted.below, 1);
      return () => randomBelow(game, below);
    }
    case 'confirm':
    case 'ask':
    case 'choose':
      return asking(game, seat(wanted.player), wanted);
    case 'store':
      return storing(game, name, JSON.stringify(wanted.data) ?? 'null');
    default:
      throw new Error(`${JSON.stringify(wanted)} is not a command here`);
  }
}

function moving(
  game: Rules,
  object: GameObject,
  to: string,
  owner: PlayerId | undefined,
  bottom = false,
): Order {
  if (hasFlag(object, Flag.Ability | Flag.Emblem | Flag.PhasedOut))
    throw new Error(`the object ${serialOf(object.id)} cannot be moved`);
  return () => {
    const command = commands.move(
      owner === undefined ? object : handOver(game, object, owner),
      Zone.Command,
    );
    command.player = owner ?? object.owner;
    aimAt(command, to);
    if (bottom) command.position = BOTTOM;
    perform(game, [command]);
    return command.done && command.after ? serialOf(command.after.id) : null;
  };
}

function handOver(game: Rules, object: GameObject, owner: PlayerId): GameObject {
  const draft = game.edit(object.id, Aspect.Zones);
  draft.owner = owner;
  if (!isShared(object.zone) && object.zone !== Zone.Nowhere) {
    game.setZone(
      object.zone,
      object.owner,
      without(game.zone(object.zone, object.owner), object.id),
    );
    place(game, draft, 0);
  }
  return draft;
}

function creating(game: Rules, card: LoadedCard, player: PlayerId, to: string | undefined): Order {
  return () => {
    const { state } = game;
    state.remembers |= card.remembers;
    state.graveyardHears |= card.graveyardHears;
    if (!game.hasRoomFor(1)) return null;
    if (to !== undefined)
      return moving(game, game.create(card.printing, player, Zone.Nowhere), to, undefined)();
    const command = commands.createTokens(player, card.printing, 1);
    command.placement!.copy = card.printing.front;
    const token = perform(game, [command]).find(({ after }) => after !== null)?.after;
    return token ? serialOf(token.id) : null;
  };
}

function shuffling(game: Rules, zone: string, player: PlayerId): Order {
  if (zone === 'library') return () => shuffle(game, player);
  if (isOneOf(ZONES, zone)) throw new Error(`the zone "${zone}" cannot be shuffled`);
  return () => {
    const ids = idsOf(
      cardsInAddedZone(
        game,
        zone,
        game.ruleset.definition.zones[zone]!.shared ? undefined : player,
      ),
    );
    const others = game.zone(Zone.Command).filter((id) => !ids.includes(id));
    game.setZone(Zone.Command, player, [...others, ...randomOrder(game, ids)]);
    game.changed(Aspect.Zones);
  };
}

/** CR 104.2b, 104.3e. */
function ending(game: Rules, player: PlayerId, how: 'win' | 'lose'): Order {
  return () => {
    if (
      game.state.result !== null ||
      game.player(player).lost ||
      playerHas(game, how === 'win' ? 'cantWin' : 'cantLose', player)
    )
      return;
    const losers = how === 'lose' ? [player] : game.apnap().filter((other) => other !== player);
    const losses = losers.map((loser): Loss => ({ player: loser, reason: 'rule' }));
    loseGame(game, how === 'lose' ? unreplaced(game, losses) : losses);
  };
}

function asking(
  game: Rules,
  player: PlayerId,
  wanted: Extract<ModuleCommand, { reason: string }>,
): Order {
  const prompt = { player, reason: checkText(wanted.reason), source: NO_OBJECT };
  if (wanted.command === 'confirm') {
    const source = wanted.object === undefined ? NO_OBJECT : findObject(game, wanted.object).id;
    return () => confirm(game, { ...prompt, source });
  }
  const given: readonly (string | Handle)[] =
    wanted.command === 'ask' ? wanted.options : wanted.objects;
  if (given.length === 0 || new Set(given).size < given.length)
    throw new Error('a question needs options, each different from the others');
  if (wanted.command === 'ask') {
    const options = wanted.options.map((word) => wordOption(checkText(word), word));
    return () => chooseOption(game, prompt, options);
  }
  const ids = wanted.objects.map((handle) => findObject(game, handle).id);
  return () => {
    look(game, player, ids);
    return serialOf(chooseOne(game, prompt, ids)!);
  };
}

function storing(game: Rules, name: string, json: string): Order {
  return () => {
    const { state } = game;
    if (JSON.stringify(state.modules[name]) === json) return;
    state.modules = { ...state.modules, [name]: JSON.parse(json) as unknown };
    game.indexes.unsettled = true;
  };
}
