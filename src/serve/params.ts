/** What each method takes. The published schema is made from these. */
import * as v from 'valibot';

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const game = v.pipe(count, v.description('As `new`, `fork` or `load` returned it.'));
const player = v.pipe(count, v.description('A seat, counted from 0.'));
const revision = v.pipe(count, v.description("The game's revision when the choice was made."));

const MOST_SEATS = 16;

function bySeat<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_SEATS));
}

/** Its other fields need only equal those of a legal action, which the engine checks. */
const action = v.pipe(
  v.looseObject({ type: v.string() }),
  v.description(
    'One of the legal actions, `concede` or `cancel`. With `anyName`, also an `option` with any name.',
  ),
);

export const PARAMS = {
  info: v.strictObject({}),
  new: v.strictObject({
    decks: v.pipe(bySeat(v.string()), v.description("The text of each seat's deck list.")),
    seed: v.nullish(whole),
    first: v.nullish(player),
    fullControl: v.nullish(bySeat(player)),
    quick: v.nullish(v.boolean()),
    ruleset: v.nullish(
      v.pipe(v.string(), v.description("A bundled ruleset's name, or the text of a TOML ruleset.")),
    ),
  }),
  view: v.strictObject({ game, player }),
  legalActions: v.strictObject({ game, player }),
  apply: v.strictObject({ game, player, revision, action }),
  bot: v.strictObject({ game, player, revision, bot: v.nullish(v.string()) }),
  events: v.strictObject({
    game,
    player,
    since: v.pipe(count, v.description('The last revision whose events the player has, or 0.')),
  }),
  fork: v.strictObject({ game }),
  save: v.strictObject({ game }),
  load: v.strictObject({ save: v.string(), quick: v.nullish(v.boolean()) }),
  close: v.strictObject({ game }),
};

export type Method = keyof typeof PARAMS;
export type Params<Name extends Method> = v.InferOutput<(typeof PARAMS)[Name]>;
