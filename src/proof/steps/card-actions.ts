/** The steps `play`, `cast`, `activate`, `plot` and `special`. */
import { nameKey } from '../../cards/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { abilitiesOf, type Listed } from '../../rules/abilities/ability-set.ts';
import { Aspect } from '../../rules/aspects.ts';
import { alternativeWays, type Way } from '../../rules/casting/ways.ts';
import type { Option } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { priorityOptions } from '../../rules/turn/actions.ts';
import { take } from '../../rules/turn/machine.ts';
import { usesOf } from '../../rules/turn/uses.ts';
import { whyNotUse, type UseAction } from '../../rules/why/uses.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { CardAction } from '../format/scenario.ts';
import { abilitiesStarting, startsLike } from '../naming/ability-text.ts';
import { namesCost } from '../naming/cost-words.ts';
import { splitAtColons } from '../naming/names.ts';
import { failure, RefusedStep } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { Announcer } from './announcement.ts';
import { distinctBy, type Reading } from './readings.ts';
import { castsMeant, costWordsOf, waysNamed, wordsOnOffer } from './ways.ts';

/** Stops short of state-based actions. `judging` is for `illegal`, which needs no answers. */
export function takeCardAction(
  table: ScenarioGame,
  reading: Reading,
  player: PlayerId,
  written: CardAction,
  judging: boolean,
): void {
  const { game, answerer, queue } = table;
  table.passTo(player);
  const action = withAbilityApart(table, written);
  // Only with full control is a plain mana ability offered, and every source of mana asked for.
  setFullControl(game, player, true);
  const option = reading.choose(optionsFor(table, player, action));
  const ways = action.using?.length ? wordsOnOffer(game, castsOf(game, player, option)) : [];
  setFullControl(game, player, action.pay !== undefined);

  const announcement = new Announcer(table, reading, action, judging, ways);
  for (const verb of impliedVerbs(game, option)) announcement.use([verb]);
  if (judging) answerer.explore = (options) => reading.choose(options);
  const isAnnounced = action.verb === 'cast' || action.verb === 'activate';
  queue.announcer = isAnnounced ? player : undefined;
  const { reversals } = game.work;
  answerer.following(
    (question, forced) => announcement.respond(question, forced),
    () => take(game, option),
  );
  if (game.work.reversals > reversals)
    throw new RefusedStep('Its cost was not paid, so it was reversed', '733.1');
  announcement.finish();
  // A `cancel` that is next in line needs no question to be heard.
  queue.take(player, true, () => undefined);
  queue.announcer = undefined;
  setFullControl(game, player, false);
}

/** Every way in which the option's card can be cast now. */
function castsOf(game: Rules, player: PlayerId, { type, entity }: Option): Option[] {
  if (type !== 'cast') return [];
  return priorityOptions(game, player).filter((one) => one.type === type && one.entity === entity);
}

function setFullControl(game: Rules, player: PlayerId, fullControl: boolean): void {
  game.editPlayer(player, Aspect.Tapped).fullControl = fullControl;
}

/** Reads `activate: "Name: start of its text"`. */
function withAbilityApart(table: ScenarioGame, action: CardAction): CardAction {
  if (action.verb !== 'activate' || table.names.objects(action.name).length > 0) return action;
  const split = splitAtColons(action.name).find(([name]) => table.names.objects(name).length > 0);
  return split === undefined ? action : { ...action, name: split[0], ability: split[1] };
}

/** The words of `using` that the option itself accounts for. */
function impliedVerbs(game: Rules, { type, entity, value, payload }: Option): string[] {
  if (type === 'activate') {
    const { label, cost } = (payload as Listed).ability.definition;
    return [...(label ? [label] : []), ...(cost.actions ?? []).map(({ effect }) => effect)];
  }
  const convokes = game.traits(game.object(entity as ObjectId)).keywords & Keyword.Convoke;
  const parts = type === 'cast' ? costWordsOf(game, entity as ObjectId, payload as Way) : [];
  return [...new Set([...String(value).split(', '), ...parts, ...(convokes ? ['convoke'] : [])])];
}

function optionsFor(table: ScenarioGame, player: PlayerId, action: CardAction): Option[] {
  const { game, names } = table;
  const offered = priorityOptions(game, player).filter(({ type }) => type === action.verb);
  const objects = names.objects(action.name);
  const options = objects.flatMap((object) => {
    const own = offered.filter(({ entity }) => entity === object.id);
    if (action.verb === 'special') return specialsMeant(own, action);
    if (action.verb !== 'activate') {
      const faces = facesMeant(own, object, action.name);
      return action.verb === 'cast'
        ? castsMeant(game, object.id, faces, action.using ?? [])
        : faces;
    }
    const meant = abilitiesMeant(table, object, action.ability);
    return meant.flatMap((listed) => own.filter(({ payload }) => payload === listed));
  });
  if (options.length > 0) {
    return distinctBy(options, ({ entity, value }) => `${names.likeness(entity)} ${value}`);
  }
  const unmeant = offered.filter(({ entity }) => objects.some(({ id }) => id === entity));
  if (unmeant.length > 0) checkAbilityExists(table, action, objects);
  throw refusal(table, player, action, objects, unmeant);
}

/** The name of a half, an Adventure or a back face means only that one. */
function facesMeant(options: readonly Option[], card: GameObject, name: string): readonly Option[] {
  const named = options.filter(({ type, payload }) => {
    const face = type === 'cast' || type === 'play' ? (payload as Way).face : undefined;
    return face && nameKey(face.name) === nameKey(name);
  });
  const { parts, back } = card.printing;
  const isOtherFace = [...parts, back].some((face) => face && nameKey(face.name) === nameKey(name));
  return named.length > 0 || isOtherFace ? named : options;
}

function specialsMeant(options: readonly Option[], { using = [] }: CardAction): Option[] {
  return options.filter(
    ({ value }) => using.length === 0 || using.some((word) => namesCost(word, String(value))),
  );
}

/** Without `ability`, a mana ability is meant only where there is no other. */
function abilitiesMeant(
  table: ScenarioGame,
  object: GameObject,
  start: string | undefined,
): Listed[] {
  const traits = table.game.traits(object);
  const { activated, mana } = abilitiesOf(traits);
  if (start === undefined) {
    const here = activated.filter(({ ability }) => ability.zone === object.zone);
    return here.length > 0 ? here : mana;
  }
  const all = [...activated, ...mana];
  const written = all.map(({ index }) => traits.text.abilities[index]!);
  const fitting = abilitiesStarting(start, written, traits.name, table.names.glossary.wordings);
  return all.filter((_, position) => fitting.includes(written[position]!));
}

/** An ability that was lost or never gained is refused. One that no card here has is a mistake. */
function checkAbilityExists(
  table: ScenarioGame,
  action: CardAction,
  objects: readonly GameObject[],
): void {
  const { ability: start, name } = action;
  if (start === undefined) return;
  if (objects.some((object) => abilitiesMeant(table, object, start).length > 0)) return;
  const cardName = table.names.describe(objects[0]!.id);
  if (table.names.glossary.activated.some((one) => startsLike(start, one, cardName))) return;
  throw failure(`no ability of ${name} starts with "${start}"`);
}

function refusal(
  table: ScenarioGame,
  player: PlayerId,
  action: CardAction,
  objects: readonly GameObject[],
  unmeant: readonly Option[],
): RefusedStep {
  const { game } = table;
  const { verb, using = [] } = action;
  const home = verb === 'activate' ? Zone.Battlefield : Zone.Hand;
  const own = objects.filter(({ controller }) => controller === player);
  const object = own.find(({ zone }) => zone === home) ?? own[0] ?? objects[0];
  const [way] = object
    ? waysNamed(game, object.id, alternativeWays(game, object, null), using)
    : [];
  const faces = unmeant.flatMap((one) =>
    facesMeant([one], game.object(one.entity as ObjectId), action.name),
  );
  if (verb === 'cast' && faces.length > 0 && way === undefined) {
    const words = wordsOnOffer(game, faces).join(' or ');
    return new RefusedStep(`${action.name} can be cast now only using ${words}`, '601.2b');
  }
  if (verb === 'special') return specialRefusal(game, player, action, object);
  let refused: UseAction = { type: 'plot', object: 0, name: action.name };
  if (verb === 'activate') {
    const [listed] = object ? abilitiesMeant(table, object, action.ability) : [];
    refused = { ...refused, type: verb, ability: listed?.index ?? -1 };
  } else if (verb !== 'plot') {
    refused = { ...refused, type: verb, way: way?.name ?? 'normal' };
  }
  return new RefusedStep(...whyNotUse(game, player, refused, object));
}

function specialRefusal(
  game: Rules,
  player: PlayerId,
  action: CardAction,
  object: GameObject | undefined,
): RefusedStep {
  const { name, using = [] } = action;
  const uses = object ? usesOf(game, player, object).filter(({ type }) => type === 'special') : [];
  const [meant] = specialsMeant(uses, action);
  if (object !== undefined && meant === undefined) {
    const others = uses.map(({ value }) => value).join(', ');
    const kind = using.length > 0 ? ` (${using[0]})` : '';
    const offer = others && `. It has: ${others}`;
    return new RefusedStep(`${name} has no special action${kind} now${offer}`, '116.2');
  }
  const refused: UseAction = { type: 'special', object: 0, name, way: String(meant?.value) };
  return new RefusedStep(...whyNotUse(game, player, refused, object));
}
