/** The stack of a setup. Its objects were cast or put there earlier, so nothing is paid or triggers. */
import { nameKey } from '../cards/index.ts';
import type { ActivatedAbility, TriggeredAbility } from '../model/definition/index.ts';
import { contains } from '../model/definition/walk.ts';
import type { ObjectId, PlayerId } from '../model/ids.ts';
import { abilitiesOf, type Alternative } from '../rules/abilities/ability-set.ts';
import { Aspect } from '../rules/aspects.ts';
import { faceInGuise, flagsOfFace } from '../rules/faces.ts';
import { move } from '../rules/pipeline/commands.ts';
import { report } from '../rules/pipeline/perform.ts';
import { putAbilityOnStack } from '../rules/stack/objects.ts';
import { loadProgram, programOf } from '../rules/stack/program.ts';
import { Type, type Characteristics } from '../state/characteristics.ts';
import { Kind, makeCommand, makePlacement } from '../state/command.ts';
import { makeFrame } from '../state/frame.ts';
import { NONE } from '../state/lists.ts';
import { copyMemory, Flag, type GameObject } from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import { ANY_ZONE, type Hands } from './by-hand/hands.ts';
import { announce } from './by-hand/spells.ts';
import { playerAt, type StackEntry } from './format/scenario.ts';
import { abilitiesStarting } from './naming/ability-text.ts';
import { namesCost, showCost, wordsOfCost } from './naming/cost-words.ts';
import { invalid, Problem } from './problems.ts';

/** `entries` are written from the top. `cards` has the card of each that is a spell. */
export function setUpStack(
  hands: Hands,
  entries: readonly StackEntry[],
  cards: ReadonlyMap<object, ObjectId>,
): void {
  const { game } = hands;
  for (const [index, entry] of [...entries.entries()].reverse()) {
    try {
      const card = cards.get(entry);
      const isTrigger =
        card === undefined
          ? stackAbility(hands, entry)
          : stackSpell(hands, entry, game.object(card));
      // CR 117.3b, 117.3c.
      game.state.priority = isTrigger
        ? game.state.active
        : game.object(game.stack.at(-1)!).controller;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw invalid(error.message, ['setup', 'stack', index]);
    }
  }
  game.state.triggered = NONE;
}

/** CR 709.3, 712.11b, 715.3: a half, a back face or an Adventure goes by its own name. */
function faceNamed({ printing }: GameObject, name: string): Characteristics {
  const { front, back, parts, layout } = printing;
  const isNamed = (face: Characteristics | null): face is Characteristics =>
    face !== null && nameKey(face.name) === nameKey(name);
  const isOfHalves = layout === 'split' || layout === 'room';
  const face = (isOfHalves ? parts : [front, back, ...parts]).find(isNamed);
  if (face === undefined && isOfHalves) throw invalid(`say which half of ${front.name} was cast`);
  return face ?? front;
}

function costsUsed(
  face: Characteristics,
  using: readonly string[],
): { paid: string[]; alternative: Alternative | undefined } {
  const { additional, alternatives } = abilitiesOf(face);
  const names = [
    ...[...additional, ...alternatives].map(({ label }) => ({ verb: label, label })),
    ...alternatives.flatMap(({ label, definition: { cost, plusManaCost = false } }) =>
      wordsOfCost(cost, plusManaCost).map((verb) => ({ verb, label })),
    ),
  ];
  const paid = using.flatMap((word, index) => {
    const labelOf = (one: string): string | undefined =>
      names.find(({ verb }) => namesCost(one, verb))?.label;
    const label = labelOf(word);
    if (label === undefined) {
      const offer = [...new Set(names.map(({ verb }) => showCost(verb)))].join(', ');
      throw invalid(`${face.name} has no ${word} cost${offer && `. On offer: ${offer}`}`);
    }
    // Several words may name one alternative cost, which is paid once.
    const isAlternative = alternatives.some((one) => one.label === label);
    return isAlternative && using.slice(0, index).map(labelOf).includes(label) ? [] : [label];
  });
  return { paid, alternative: alternatives.find(({ label }) => paid.includes(label)) };
}

function stackSpell(hands: Hands, entry: StackEntry, card: GameObject): false {
  const { game } = hands;
  const { using = [], targets = [], modes, x = 0 } = entry;
  const by = entry.by === undefined ? card.owner : playerAt(entry.by);
  const named = faceNamed(card, entry.card);
  if (named.types & Type.Land)
    throw invalid(`${named.name} is a land, which is never cast (CR 305.9)`);
  const { paid, alternative } = costsUsed(named, using);
  const guise = alternative?.definition.guise;
  const face = guise === undefined ? named : faceInGuise(card.printing, guise);
  const departure = move(card, Zone.Stack, 'cast');
  departure.player = by;
  if (face !== card.printing.front)
    departure.placement = { ...makePlacement(by), face, flags: flagsOfFace(card.printing, face) };
  hands.perform([departure]);

  const spell = game.edit(departure.after!.id, Aspect.Stack);
  const from = alternative?.zone ?? Zone.Hand;
  const cast = { spell: spell.id, by, from, paid, spent: NONE, taken: NONE, x };
  spell.memory = Object.assign(copyMemory(spell.memory), { cast });
  const frame = Object.assign(makeFrame(spell.id, by), { x });
  announce(hands, frame, programOf(spell), { targets, modes });
  game.edit(spell.id, Aspect.Stack).announced = { ability: null, frame };
  noteCasting(hands, spell.id, by);
  return false;
}

/** It counts as cast this turn, for storm and the like. */
function noteCasting({ game }: Hands, spell: ObjectId, player: PlayerId): void {
  if (game.state.remembers & Kind.Cast) game.editPlayer(player, Aspect.History).spellsCast++;
  report(game, [makeCommand(Kind.Cast, spell, player)]);
}

function abilityMeant(
  hands: Hands,
  source: GameObject,
  start: string | true,
): ActivatedAbility | TriggeredAbility {
  const traits = hands.game.traits(source);
  const { triggers, ownTriggers, activated } = abilitiesOf(traits);
  const all = [...triggers, ...ownTriggers, ...activated.map(({ ability }) => ability)].map(
    ({ definition }) => definition,
  );
  const { wordings } = hands.table.names.glossary;
  const fitting = start === true ? all : abilitiesStarting(start, all, traits.name, wordings);
  const ability = all.find((one) => fitting.includes(one));
  if (ability === undefined)
    throw invalid(`${traits.name} has no such ability that uses the stack`);
  if (start === true && all.length > 1)
    throw invalid(`${traits.name} has several abilities, so give the start of its text`);
  const looksBack =
    ability.ability === 'triggered'
      ? Object.keys(ability.bind ?? {}).length > 0
      : contains(ability.cost, (node) => 'as' in node);
  if (!looksBack) return ability;
  const what = ability.ability === 'triggered' ? 'what triggered it' : 'what paid for it';
  throw invalid(
    `that ability of ${traits.name} refers to ${what}. Put it on the stack with a step`,
  );
}

/** Says whether it is a triggered one. */
function stackAbility(hands: Hands, entry: StackEntry): boolean {
  const { game } = hands;
  const { targets = [], modes, x } = entry;
  hands.player = entry.by === undefined ? game.state.active : playerAt(entry.by);
  const source = hands.find(entry.card, ANY_ZONE, (one) => !(one.flags & Flag.Ability));
  const ability = abilityMeant(hands, source, entry.ability!);
  const frame = game.frameOf(source);
  if (entry.by !== undefined) frame.controller = hands.player;
  frame.x = x ?? frame.x;
  announce(hands, frame, loadProgram(ability), { targets, modes });
  putAbilityOnStack(game, ability, frame);
  return ability.ability === 'triggered';
}
