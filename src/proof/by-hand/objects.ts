/** Moves by hand that act on cards and permanents. */
import { isPlayer } from '../../model/ids.ts';
import { canAttach } from '../../rules/attachments.ts';
import * as commands from '../../rules/pipeline/commands.ts';
import { loadCard } from '../../rules/turn/setup.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { BOTTOM } from '../../state/command.ts';
import { countCounters, type GameObject } from '../../state/objects.ts';
import { Zone, parseZone } from '../../state/zones.ts';
import { names } from '../format/answers.ts';
import { PLAYER_ZONES, seatOf } from '../format/scenario.ts';
import {
  about,
  count,
  flag,
  life,
  mapOf,
  oneOf,
  optional,
  orElse,
  text,
  whole,
} from '../format/values.ts';
import { RefusedStep, invalid } from '../problems.ts';
import {
  ANY_ZONE,
  defineMove,
  isTapped,
  isUntapped,
  type Hands,
  type MoveShapes,
} from './hands.ts';

const BATTLEFIELD = [Zone.Battlefield];
const MOST_TOKENS = 1000;
const from = optional(oneOf([...PLAYER_ZONES, 'stack']));

function refuseAny(hands: Hands, objects: readonly GameObject[], why: string, rule: string): void {
  if (objects.length > 0) throw new RefusedStep(`${hands.nameOf(objects[0]!)} ${why}`, rule);
}

function toBeMoved(
  hands: Hands,
  named: string[],
  origin: Zone | undefined,
  to: Zone,
): GameObject[] {
  const zones = origin === undefined ? ANY_ZONE.filter((zone) => zone !== to) : [origin];
  return hands.findEach(named, zones);
}

export const OBJECT_MOVES: MoveShapes = {
  tap: defineMove('Taps permanents.', { tap: names }, (hands, { tap }) => {
    const permanents = hands.findEach(tap, BATTLEFIELD, isUntapped);
    refuseAny(hands, permanents.filter(isTapped), 'is tapped already', '701.26a');
    hands.perform(permanents.map(commands.tap));
    return `Tapped: ${hands.list(permanents)}`;
  }),
  untap: defineMove('Untaps permanents.', { untap: names }, (hands, { untap }) => {
    const permanents = hands.findEach(untap, BATTLEFIELD, isTapped);
    refuseAny(hands, permanents.filter(isUntapped), 'is not tapped', '701.26b');
    hands.perform(permanents.map(commands.untap));
    return `Untapped: ${hands.list(permanents)}`;
  }),
  damage: defineMove(
    'Deals damage to players and permanents.',
    {
      damage: count,
      to: names,
      source: optional(about('Whatever is resolving, unless given.', text)),
    },
    (hands, given) => {
      const { game } = hands;
      const source = hands.source(given.source);
      if (source === undefined) throw new RefusedStep('Damage needs a source', '120.1');
      const players = given.to.flatMap((name) => hands.playerNamed(name) ?? []);
      const others = given.to.filter((name) => hands.playerNamed(name) === undefined);
      const permanents = hands.findEach(others, BATTLEFIELD);
      const damageable = Type.Creature | Type.Planeswalker | Type.Battle;
      const immune = permanents.filter((one) => !(game.traits(one).types & damageable));
      refuseAny(hands, immune, 'cannot be dealt damage', '120.1a');
      const recipients = [...players, ...permanents.map(({ id }) => id)];
      const listed = hands.table.names.list(recipients);
      hands.perform(recipients.map((to) => commands.damage(source, to, given.damage)));
      return `${hands.nameOf(source)} deals ${given.damage} damage to ${listed}`;
    },
  ),
  fight: defineMove('Two creatures fight.', { fight: text, with: text }, (hands, given) => {
    const one = hands.creature(given.fight, '701.14b');
    const other = hands.creature(given.with, '701.14b', (object) => object !== one);
    const powerOf = (creature: GameObject): number => hands.game.traits(creature).power;
    hands.perform([
      commands.damage(one, other.id, powerOf(one)),
      commands.damage(other, one.id, powerOf(other)),
    ]);
    return `${hands.nameOf(one)} fights ${hands.nameOf(other)}`;
  }),
  destroy: defineMove('Destroys permanents.', { destroy: names }, (hands, { destroy }) => {
    const { game } = hands;
    const permanents = hands.findEach(destroy, BATTLEFIELD);
    const safe = permanents.filter((one) => game.traits(one).keywords & Keyword.Indestructible);
    refuseAny(hands, safe, 'is indestructible', '702.12b');
    hands.perform(commands.destroy(game, permanents));
    return `Destroyed: ${hands.list(permanents)}`;
  }),
  sacrifice: defineMove('Sacrifices permanents.', { sacrifice: names }, (hands, given) => {
    const permanents = hands.findEach(given.sacrifice, BATTLEFIELD);
    const foreign = permanents.filter(({ controller }) => controller !== hands.player);
    refuseAny(hands, foreign, `is not ${hands.seat}'s to sacrifice`, '701.21a');
    hands.perform(permanents.map(commands.sacrifice));
    return `${hands.seat} sacrifices ${hands.list(permanents)}`;
  }),
  discard: defineMove('Discards cards.', { discard: names }, (hands, { discard }) => {
    const cards = hands.findEach(discard, [Zone.Hand]);
    const foreign = cards.filter(({ owner }) => owner !== hands.player);
    refuseAny(hands, foreign, `is not in ${hands.seat}'s hand`, '701.9a');
    hands.perform(cards.map((card) => commands.discard(card)));
    return `${hands.seat} discards ${hands.list(cards)}`;
  }),
  exile: defineMove('Exiles objects.', { exile: names, from }, (hands, given) => {
    const objects = toBeMoved(hands, given.exile, given.from && parseZone(given.from), Zone.Exile);
    hands.perform(objects.map((object) => commands.move(object, Zone.Exile)));
    return `Exiled: ${hands.list(objects)}`;
  }),
  move: defineMove(
    'Moves objects to a zone. A permanent enters under the control of whoever moves it.',
    {
      move: names,
      to: oneOf(PLAYER_ZONES),
      from,
      tapped: optional(flag),
      bottom: optional(about('To the bottom of the library.', flag)),
    },
    (hands, given) => {
      const to = parseZone(given.to);
      const objects = toBeMoved(hands, given.move, given.from && parseZone(given.from), to);
      if (to === Zone.Battlefield) {
        const spells = objects.filter((one) => !(hands.game.traits(one).types & Type.Permanent));
        refuseAny(hands, spells, 'cannot be a permanent', '110.4');
      }
      const moves = objects.map((object) => {
        if (to !== Zone.Battlefield)
          return { ...commands.move(object, to), position: given.bottom ? BOTTOM : 0 };
        const entry = commands.putOntoBattlefield(object, hands.player, 'effect');
        entry.placement!.tapped = given.tapped ?? false;
        return entry;
      });
      hands.perform(moves);
      return `Moved to ${given.to}: ${hands.list(objects)}`;
    },
  ),
  attach: defineMove(
    'Attaches an Aura or Equipment.',
    { attach: text, to: text },
    (hands, given) => {
      const [permanent, host] = [hands.permanent(given.attach), hands.playerOrPermanent(given.to)];
      if (!canAttach(hands.game, permanent, host)) {
        throw new RefusedStep(`${given.attach} cannot be attached to ${given.to}`, '701.3b');
      }
      hands.perform([commands.attach(permanent, host)]);
      return `${hands.nameOf(permanent)} is attached to ${hands.nameOf(host)}`;
    },
  ),
  create: defineMove(
    'Creates tokens that are like a stand-in or a card.',
    { create: text, count: orElse(whole(1, MOST_TOKENS), 1) },
    (hands, given) => {
      const found = hands.cards.find(given.create);
      if (!found?.supported)
        throw invalid(`"${given.create}" is not a stand-in or a supported card`);
      const { printing, remembers, graveyardHears } = loadCard(found.definition);
      hands.game.state.remembers |= remembers;
      hands.game.state.graveyardHears |= graveyardHears;
      hands.run({
        effect: 'createTokens',
        player: { select: 'you' },
        count: given.count,
        token: { face: found.definition.faces[0] },
      });
      return `${hands.seat} creates ${given.count} ${printing.front.name}`;
    },
  ),
  counters: defineMove(
    'Puts counters on a permanent or a player. A negative number removes them.',
    { counters: mapOf(life), on: text },
    (hands, { counters, on }) => {
      const { game, player } = hands;
      const bearer = hands.playerOrPermanent(on);
      const piles = (isPlayer(bearer) ? game.player(bearer) : game.object(bearer)).counters;
      const changes = Object.entries(counters).map(([written, change]) => {
        const kind = written.toLowerCase();
        if (change >= 0) return commands.putCounters(bearer, kind, change, player);
        if (countCounters(piles, kind) >= -change)
          return commands.removeCounters(bearer, kind, -change);
        throw new RefusedStep(`${on} does not have ${-change} ${kind} counters`, '122.1');
      });
      hands.perform(changes);
      const listed = Object.entries(counters).map(([kind, change]) => `${change} ${kind}`);
      return `Counters on ${isPlayer(bearer) ? seatOf(bearer) : hands.nameOf(bearer)}: ${listed.join(', ')}`;
    },
  ),
};
