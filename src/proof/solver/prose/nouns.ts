/** What a person would call the things in a game, in a text that is addressed to the winner. */
import type { Instructions } from '../../../model/definition/index.ts';
import { walk } from '../../../model/definition/walk.ts';
import { isPlayer, slotOf, type Entity, type ObjectId, type PlayerId } from '../../../model/ids.ts';
import { printAbility } from '../../../oracle/index.ts';
import { abilitiesOf, type Listed } from '../../../rules/abilities/ability-set.ts';
import { isSummoningSick } from '../../../rules/combat/combat.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import { Type } from '../../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../../state/objects.ts';
import { Zone, zoneName } from '../../../state/zones.ts';
import { seatOf } from '../../format/scenario.ts';
import { nameIn } from '../../steps/choices.ts';

/** `Bear`, `Bear and Wolf`, or `Bear ×2, Wolf and Elk`. */
export function listOf(words: readonly string[]): string {
  const counted = [...new Set(words)].map((word) => {
    const count = words.filter((other) => other === word).length;
    return count === 1 ? word : `${word.replace(/^the /, '')} ×${count}`;
  });
  return joined(counted);
}

export function joined(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

/** Turns a word of the rules, such as `firstStrike`, into English. */
export function spaced(word: string): string {
  return word.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** A card that has changed zones since is still called by its name. */
export function nameOf(game: Rules, entity: Entity): string {
  if (entity < 0 || isPlayer(entity) || game.recall(entity)) return nameIn(game, entity);
  const card = game.state.objects[slotOf(entity)];
  return card && !hasFlag(card, Flag.NotCard) ? card.printing.front.name : 'a token that is gone';
}

function playerNoun(game: Rules, player: PlayerId, reader: PlayerId, actor: PlayerId): string {
  if (player === reader) return actor === reader ? 'yourself' : 'you';
  if (player === actor) return 'themselves';
  return game.state.players.length === 2 ? 'the opponent' : `player ${seatOf(player)}`;
}

function possessive(game: Rules, player: PlayerId, reader: PlayerId): string {
  if (player === reader) return 'your';
  return game.state.players.length === 2 ? 'their' : `${seatOf(player)}'s`;
}

type Quality = (game: Rules, object: GameObject) => string;

function carrying(subtype: string, word: string): Quality {
  return (game, { id }) => {
    const attached = game.battlefield
      .map((one) => game.object(one))
      .filter((one) => one.attachedTo === id);
    return attached.some((one) => game.traits(one).subtypes.includes(subtype)) ? word : `un${word}`;
  };
}

/** What may tell apart two permanents of one name, the plainest first. */
const QUALITIES: Quality[] = [
  (game, object) => {
    const { types, power, toughness } = game.traits(object);
    return types & Type.Creature ? `${power}/${toughness}` : 'noncreature';
  },
  (_, object) => (hasFlag(object, Flag.Token) ? 'token' : 'nontoken'),
  (_, object) => (hasFlag(object, Flag.Blocked) ? 'blocked' : 'unblocked'),
  (_, object) => (hasFlag(object, Flag.Blocking) ? 'blocking' : 'nonblocking'),
  (_, object) => (hasFlag(object, Flag.Tapped) ? 'tapped' : 'untapped'),
  (_, { counters }) => `${counters.reduce((sum, { count }) => sum + count, 0)}-counter`,
  (_, object) => (object.damage > 0 ? 'damaged' : 'undamaged'),
  (game, object) => {
    const isSick = game.traits(object).types & Type.Creature && isSummoningSick(game, object);
    return isSick ? 'summoning-sick' : 'non-summoning-sick';
  },
  carrying('Aura', 'enchanted'),
  carrying('Equipment', 'equipped'),
];

function permanentNoun(game: Rules, object: GameObject, reader: PlayerId): string {
  const name = nameOf(game, object.id);
  const namesakes = game.battlefield
    .filter((id) => id !== object.id && nameOf(game, id) === name)
    .map((id) => game.object(id));
  let allies = namesakes.filter(({ controller }) => controller === object.controller);
  const isShared = allies.length < namesakes.length;
  const words: string[] = [];
  for (const qualityOf of QUALITIES) {
    if (allies.length === 0) break;
    const quality = qualityOf(game, object);
    const alike = allies.filter((other) => qualityOf(game, other) === quality);
    if (alike.length < allies.length) words.push(quality);
    allies = alike;
  }
  if (isShared) words.unshift(possessive(game, object.controller, reader));
  else if (words.length > 0) words.unshift('the');
  return [...words, name].join(' ');
}

/** A name, with as much more as it takes to tell the thing from its namesakes. */
export function nounFor(game: Rules, entity: Entity, reader: PlayerId, actor = reader): string {
  if (isPlayer(entity)) return playerNoun(game, entity, reader, actor);
  const object = game.find(entity);
  if (object === undefined) return entity < 0 ? '' : nameOf(game, entity);
  if (object.zone === Zone.Battlefield) return permanentNoun(game, object, reader);
  if (hasFlag(object, Flag.Ability))
    return `the ability of ${nameOf(game, object.announced!.frame.source)}`;
  const name = nameOf(game, entity);
  if (object.zone === Zone.Exile) return `${name} from exile`;
  if (object.zone !== Zone.Graveyard) return name;
  return `${name} from ${possessive(game, object.owner, reader)} ${zoneName(object.zone)}`;
}

/** A keyword's reminder text follows it in brackets. */
const END_OF_COST = /:| \(/;

/** The words of an activated ability, unless it is a permanent's only one. */
export function abilityText(game: Rules, { entity, payload }: Option): string | undefined {
  const source = game.object(entity as ObjectId);
  const traits = game.traits(source);
  const { definition } = (payload as Listed).ability;
  const isOnlyOne =
    abilitiesOf(traits).activated.length < 2 && (payload as Listed).ability.mana === null;
  if (isOnlyOne && source.zone === Zone.Battlefield) return undefined;
  const textOf = (one: Listed['ability']['definition']): string =>
    printAbility(one, traits.name).replace(/\.$/, '');
  // The cost is enough where no other ability has the same.
  const [cost] = textOf(definition).split(END_OF_COST);
  const { activated, mana } = abilitiesOf(traits);
  const alike = [...activated, ...mana].filter(
    ({ ability }) => textOf(ability.definition).split(END_OF_COST)[0] === cost,
  );
  return alike.length > 1 ? textOf(definition) : cost;
}

export function modeText(game: Rules, { source, effects }: Question, mode: number): string {
  const object = game.recall(source);
  const written = JSON.stringify(effects[0]);
  const targets: NonNullable<Instructions['targets']> = [];
  walk(object && game.traits(object).text.abilities, (node) => {
    const isOwner =
      node.targets !== undefined && JSON.stringify(node.effects ?? '').includes(written);
    if (isOwner && targets.length === 0)
      targets.push(...(node.targets as typeof targets).filter(({ mode }) => mode !== undefined));
  });
  const text = printAbility(
    { ability: 'spell', targets, effects: [...effects] },
    nameOf(game, source),
  );
  const line = text.split('\n').filter((one) => one.startsWith('•'))[mode - 1];
  return line === undefined ? `mode ${mode}` : `"${line.slice(2).replace(/\.$/, '')}"`;
}
