/** Random choices that move a game along. */

const WEIGHTS = { play: 30, cast: 12, keep: 8, yes: 2, player: 2, object: 2 };

export function pickOption(dice, options, typeOf = (option) => option.type) {
  const weighted = options.flatMap((option) => Array(WEIGHTS[typeOf(option)] ?? 1).fill(option));
  return dice.pick(weighted);
}
