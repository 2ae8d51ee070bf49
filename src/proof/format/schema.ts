/** Checks the shape of a scenario. */
import * as v from 'valibot';
import { isRecord } from '../../cards/import/fields.ts';
import { COLORS } from '../../model/words.ts';
import { moves } from '../by-hand/catalogue.ts';
import { MOST_NESTING, MOST_VALUES } from '../limits.ts';
import { invalid } from '../problems.ts';
import { answers, modes, names } from './answers.ts';
import { byZone, flagOrName, size } from './checks.ts';
import { described, named, schemaDocument, schemaOf, type JsonSchema } from './json-schema.ts';
import type { Entry, FaceDown, Scenario, ScenarioStep, StackEntry } from './scenario.ts';
import { steps } from './steps.ts';
import { about, anything, bySeat, count, either, fields, flag, life, listOf } from './values.ts';
import { manaPool, mapOf, mapped, oneOf, optional, orElse, orEmpty, seat } from './values.ts';
import { longText, stepName, text, whole, type Shape } from './values.ts';

const entryFields = fields({
  card: text,
  count: optional(count),
  as: optional(about('A label, which stays with the card in every zone.', text)),
  tapped: optional(flag),
  sick: optional(about('It came under its controller this turn.', flag)),
  damage: optional(count),
  counters: optional(about('In place of those that it would enter with.', mapOf(count))),
  attachedTo: optional(text),
  attacking: optional(about('true, or the defender.', flagOrName)),
  transformed: optional(flag),
  token: optional(about('A token copy of the card.', flag)),
  owner: optional(seat),
  chosen: optional(about('The colour or creature type that was chosen for it.', text)),
  exiledWith: optional(about('The permanent whose ability exiled it.', text)),
  commander: optional(about("It is its owner's commander.", flag)),
  faceDown: optional(
    about(
      'On the battlefield or in exile.',
      either<FaceDown>({ boolean: flag, other: oneOf(['manifested', 'cloaked']) }),
    ),
  ),
});

/** YAML's reader keeps an ability's text as it was written, so that `+1` is no number. */
const abilityMeant = mapped(flagOrName, (given) => given === 'true' || given || undefined);

const stackEntryFields = fields({
  card: about('The spell, or the source of the ability.', text),
  ability: optional(about('The start of its text, or true for its only ability.', abilityMeant)),
  by: optional(about('Its controller.', seat)),
  as: optional(about("A label for a spell's card.", text)),
  owner: optional(seat),
  targets: optional(names),
  modes: optional(modes),
  x: optional(count),
  using: optional(about('The optional and alternative costs that were paid.', listOf(text))),
});

const stackEntry = either<StackEntry>({
  map: stackEntryFields,
  other: mapped(text, (card) => ({ card })),
});

const entry = either<Entry>({
  map: entryFields,
  other: about(
    'A name, or a count and a name.',
    mapped(text, (card) => ({ card })),
  ),
});

const zoneSetup = named('zone', listOf(named('entry', entry)));

const playerSetup = fields({
  life: optional(life),
  poison: optional(count),
  counters: optional(about('Other counters, such as energy.', mapOf(count))),
  mana: optional(about('The mana pool.', manaPool)),
  landsPlayed: optional(count),
  onTop: optional(about('A shuffle only brings the cards of this name to the top.', text)),
  ...byZone(zoneSetup),
  command: optional(about('Commanders in the command zone.', zoneSetup)),
  sideboard: optional(about('Cards outside the game.', zoneSetup)),
});

const setupFields = fields({
  turn: orElse(about("Counts every player's turns.", whole(1, 1000)), 1),
  active: orElse(seat, 'A'),
  step: orElse(about('Its turn-based actions and triggers are over.', stepName), 'main1'),
  beginning: optional(about("The step's turn-based actions and triggers are still to come.", flag)),
  answers: orElse(fields(bySeat(answers)), {}),
  byHand: orElse(about('Moves that were made before this turn. Nothing triggers.', moves), []),
  stack: orElse(about('The spells and abilities on it, from the top.', listOf(stackEntry)), []),
  priority: optional(about('Who is the first to act.', seat)),
  ...bySeat(named('player', orEmpty(playerSetup))),
  save: optional(about('A saved game, in place of the other keys but answers.', longText)),
});

/** Defaults hide what was written, so this is judged before they are filled in. */
function isMixed(written: unknown): boolean {
  if (!isRecord(written) || !('save' in written)) return false;
  return Object.keys(written).some((key) => key !== 'save' && key !== 'answers');
}

const setup = described(
  v.lazy((written) =>
    isMixed(written) ? v.never('has "save", so its only other key is "answers"') : setupFields,
  ),
  () => schemaOf(setupFields),
);

const standIn = fields({
  name: text,
  types: about('A type line, such as "Legendary Creature - Elf Druid".', text),
  cost: optional(about('A mana cost, such as "{1}{G}".', text)),
  colors: optional(about('They follow from the cost unless given.', listOf(oneOf(COLORS)))),
  pt: optional(size),
  loyalty: optional(count),
  keywords: orElse(listOf(text), []),
  effects: orElse(about('Abilities, each as a line of rules text.', listOf(text)), []),
});

const scenario: Shape<Scenario> = named(
  'scenario',
  fields({
    $schema: optional(text),
    name: text,
    why: optional(about('Free text.', anything)),
    strict: orElse(
      about('Every question needs an answer, and every answer a question.', flag),
      true,
    ),
    seed: orElse(about('For shuffles.', whole(0, Number.MAX_SAFE_INTEGER)), 0),
    goal: optional(about('Marks a puzzle: A wins against every defence.', oneOf(['win']))),
    turns: orElse(about("How many turns a puzzle has, counting everyone's.", whole(1, 10)), 1),
    cards: orElse(about("Custom cards, with Scryfall's field names.", listOf(anything)), []),
    standIns: orElse(about('Cards that are trusted to be as described.', listOf(standIn)), []),
    show: optional(about('Figures to report in place of the board, such as B.life.', listOf(text))),
    setup: orEmpty(setup),
    steps: optional(steps),
  }),
);

export function scenarioSchema(): JsonSchema {
  return schemaDocument('apnap scenarios', listOf(scenario));
}

/** An alias in YAML can repeat a part many times over, or put it inside itself. */
function checkSize(value: unknown): void {
  let values = 0;
  const visit = (part: unknown, depth: number): void => {
    if (depth > MOST_NESTING)
      throw invalid(`a scenario is limited to ${MOST_NESTING} levels of nesting`);
    if (++values > MOST_VALUES) throw invalid(`a scenario is limited to ${MOST_VALUES} values`);
    if (typeof part !== 'object' || part === null) return;
    for (const child of Object.values(part)) visit(child, depth + 1);
  };
  visit(value, 0);
}

export function parseScenario(value: unknown): Scenario {
  return parse(scenario, value);
}

export function parseSteps(value: unknown): ScenarioStep[] {
  return parse(steps, value);
}

function parse<Output>(shape: Shape<Output>, value: unknown): Output {
  checkSize(value);
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const key = path.findLast((part) => typeof part === 'string');
  const item = typeof path.at(-1) === 'number' ? 'an item of ' : '';
  throw invalid(`${key === undefined ? 'a scenario' : `${item}"${key}"`} ${issue.message}`, path);
}
