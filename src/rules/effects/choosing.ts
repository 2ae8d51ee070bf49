/** Effects that choose or show things without changing them. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { CREATURE_TYPES } from '../../model/subtypes.ts';
import { COLORS } from '../../model/words.ts';
import { makePlacement } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { copyMemory } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOption, chooseSome } from '../choices.ts';
import { look, reveal } from '../knowledge.ts';
import { memoize } from '../memo.ts';
import { note } from '../pipeline/perform.ts';
import { wordOption, type Option } from '../question.ts';
import { loadFilter } from '../references/filters.ts';
import { loadPlayers, loadSelector, takePicked } from '../references/selectors.ts';
import { idsOf } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { Claim, type Loaders } from './behaviour.ts';
import { loadObjects } from './on-objects.ts';

export const choosingEffects: Loaders<'choose' | 'pick' | 'reveal' | 'look' | 'behold'> = {
  choose(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return false;
        chooseQuality(game, frame, player, effect, qualityOptions(effect));
        rememberChoice(game, frame);
        return true;
      },
    };
  },

  pick(effect) {
    const { select, choice } = loadSelector(effect.what, { effect });

    return {
      run(game, frame) {
        const short = choice && choice.candidates(game, frame).length < choice.least(game, frame);
        return effect.exactly && short ? NONE : select(game, frame);
      },
    };
  },

  reveal(effect) {
    const { take, possible, need } = loadObjects(effect, effect.what, Claim.Keep, () => true);
    return {
      possible,
      need,
      run(game, frame) {
        const cards = idsOf(take(game, frame));
        reveal(game, cards);
        return cards;
      },
    };
  },

  look(effect) {
    const players = loadPlayers(effect.player);
    const { take } = loadObjects(effect, effect.what, Claim.Keep, () => true);
    return {
      run(game, frame) {
        const cards = idsOf(take(game, frame));
        for (const player of players(game, frame)) look(game, player, cards);
        return cards;
      },
    };
  },

  /** CR 701.4a. */
  behold(effect) {
    const players = loadPlayers(effect.player);
    const matcher = loadFilter(effect.filter);
    const candidates = (game: Rules, frame: Frame): ObjectId[] =>
      players(game, frame).flatMap((player) =>
        [...game.battlefield, ...game.zone(Zone.Hand, player)].filter((id) => {
          const object = game.object(id);
          const own = object.controller === player && id !== game.proposed?.id;
          return own && matcher.object(game, frame, object);
        }),
      );
    return {
      possible: (game, frame) => candidates(game, frame).length >= effect.count,
      need: { effect, candidates, count: () => effect.count, claim: Claim.Keep },
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return NONE;
        const prompt = { player, reason: 'behold', source: frame.source, effects: [effect] };
        const beheld =
          game.picked === null
            ? chooseSome(game, prompt, candidates(game, frame), effect.count, effect.count)
            : takePicked(game);
        const inHand = beheld.filter((id) => game.object(id).zone === Zone.Hand);
        reveal(game, inHand);
        return beheld;
      },
    };
  },
};

/** CR 105.4, 205.3e. */
export const qualityOptions = memoize((effect: EffectOf<'choose'>): Option<string>[] => {
  const all: readonly string[] = effect.quality === 'color' ? COLORS : CREATURE_TYPES;
  return (effect.options ?? all).map((word) => wordOption(word, word));
});

export function setQuality(frame: Frame, effect: EffectOf<'choose'>, word: string): void {
  if (effect.quality === 'creatureType') frame.chosenType = word;
  else frame.chosenColor = 1 << (COLORS as readonly string[]).indexOf(word);
}

export function chooseQuality(
  game: Rules,
  frame: Frame,
  player: PlayerId,
  effect: EffectOf<'choose'>,
  options: readonly Option<string>[],
): void {
  const prompt = { player, reason: effect.quality, source: frame.source, effects: [effect] };
  const word = chooseOption(game, prompt, options);
  setQuality(frame, effect, word);
  note(game, `choose ${word}`, player, player);
}

/** CR 607.2d: a permanent's other abilities refer to the choice that one of them made. */
function rememberChoice(game: Rules, frame: Frame): void {
  const entry = game.entering;
  if (entry?.subject === frame.source) {
    entry.placement ??= makePlacement(entry.player);
    entry.placement.chosenColor = frame.chosenColor;
    entry.placement.chosenType = frame.chosenType;
  } else if (game.find(frame.source)?.zone === Zone.Battlefield) {
    const permanent = game.edit(frame.source, Aspect.Board);
    const memory = copyMemory(permanent.memory);
    memory.chosenColor = frame.chosenColor;
    memory.chosenType = frame.chosenType;
    permanent.memory = memory;
  }
}
