/** CR 201.4: choosing the name of any card. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { collect, NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { knows } from '../knowledge.ts';
import { note } from '../pipeline/perform.ts';
import { makeQuestion, wordOption } from '../question.ts';
import type { Matcher } from '../references/filters.ts';
import type { Rules } from '../rules.ts';

/** Marks a name that the effect does not allow, so that it matches nothing. */
const UNFIT = '\n';
const LONGEST_NAME = 200;

/** A chosen name as it is shown. */
export function spokenName(chosen: string): string {
  return chosen.endsWith(UNFIT) ? chosen.slice(0, -1) : chosen;
}

interface Nameable {
  readonly name: string;
  readonly fits: boolean;
  readonly isSeen: boolean;
}

/** CR 201.4a to 201.4f: each face has its own name, and is judged by itself. */
function namesInGame(
  game: Rules,
  frame: Frame,
  player: PlayerId,
  among: Matcher | undefined,
): Nameable[] {
  return collect(game.state.objects, (card) => {
    if (card === null || hasFlag(card, Flag.NotCard)) return NONE;
    const { front, back, parts } = card.printing;
    const faces = [front, ...parts, ...(back ? [back] : [])].filter(
      ({ name }) => !name.includes(' // '),
    );
    return faces.map((face) => ({
      name: face.name,
      fits: among?.object(game, frame, { ...card, base: face, flags: Flag.Detached }) ?? true,
      isSeen: card.owner === player || knows(player, card),
    }));
  });
}

/**
 * The options are the names that the player has seen, since a list of the rest would give the other
 * decks away. Any other name can be given too. To refuse one for a card that they have not seen would
 * give that card away, so such a name is taken, and matches nothing if it does not fit.
 */
export function chooseName(
  game: Rules,
  frame: Frame,
  player: PlayerId,
  effect: EffectOf<'choose'>,
  among: Matcher | undefined,
): void {
  const all = namesInGame(game, frame, player, among);
  const seen = new Set(all.filter(({ fits, isSeen }) => fits && isSeen).map(({ name }) => name));
  const options = [
    wordOption('another name', ''),
    ...[...seen].sort().map((name) => wordOption(name, name)),
  ];
  const question = makeQuestion(player, 'option', 'name', frame.source, options);
  question.effects = [effect];
  question.readWord = (word) => {
    const name = word.trim();
    const unfit = all.filter((one) => !one.fits && one.name.toLowerCase() === name.toLowerCase());
    if (name === '' || name.length > LONGEST_NAME || unfit.some(({ isSeen }) => isSeen))
      return undefined;
    return wordOption(word, unfit.length > 0 ? name + UNFIT : name);
  };
  frame.chosenType = game.ask(question);
  note(game, `choose ${spokenName(frame.chosenType)}`, player, player);
}
