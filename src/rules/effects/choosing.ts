/** Effects that choose or show things without changing them. */
import type { EffectOf, Quality } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import {
  BASIC_LAND_TYPES,
  CREATURE_TYPES,
  setOfSubtype,
  SUBTYPE_SETS,
} from '../../model/subtypes.ts';
import { CARD_TYPES, COLORS } from '../../model/words.ts';
import { makePlacement } from '../../state/command.ts';
import { bind, type Frame } from '../../state/frame.ts';
import { bitsOf, joined, NONE, without } from '../../state/lists.ts';
import { copyMemory } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { MOST_X } from '../casting/x.ts';
import { chooseNumber, chooseOne, chooseOption, chooseSome } from '../choices.ts';
import { knows, look, randomBelow, reveal } from '../knowledge.ts';
import { describeMana } from '../mana/adding.ts';
import { memoize } from '../memo.ts';
import { note } from '../pipeline/perform.ts';
import { wordOption, type Option } from '../question.ts';
import { loadCount } from '../references/amounts.ts';
import { picksFor } from '../references/choice.ts';
import { loadFilter } from '../references/filters.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { existing, idsOf, present } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { Claim, type Loaders } from './behaviour.ts';
import { chooseName } from './naming.ts';
import { loadObjects } from './on-objects.ts';
import { keepSecret, secretOf } from '../designations/secrets.ts';

export const choosingEffects: Loaders<
  | 'choose'
  | 'pickNumber'
  | 'apportion'
  | 'keepSecret'
  | 'revealSecret'
  | 'pick'
  | 'reveal'
  | 'look'
  | 'behold'
  | 'piles'
> = {
  choose(effect) {
    const among = effect.among && loadFilter(effect.among);
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return false;
        if (effect.quality === 'player') {
          const prompt = { player, reason: 'player', source: frame.source, effects: [effect] };
          const eligible = game.apnap().filter((one) => among?.player(game, frame, one) ?? true);
          frame.chosenType = String(chooseOne(game, prompt, eligible));
        } else if (effect.quality === 'number' && effect.options === undefined) {
          const prompt = { player, reason: 'number', source: frame.source, effects: [effect] };
          frame.chosenType = String(chooseNumber(game, prompt, 0, MOST_X));
        } else if (effect.quality === 'name') {
          chooseName(game, frame, player, effect, among);
        } else if (!effect.spent) {
          chooseQuality(game, frame, player, effect, qualityOptions(effect));
        }
        rememberChoice(game, frame);
        return true;
      },
    };
  },

  pick(effect) {
    // CR 609.7a: a source can be chosen although it has left its zone.
    const isSource = contains(effect.what, ({ select }) => select === 'source');
    const { select, choice } = loadSelector(
      effect.what,
      isSource ? { effect, readsOnly: true } : { effect },
    );
    return {
      run(game, frame) {
        const short = choice && choice.candidates(game, frame).length < choice.least(game, frame);
        return effect.exactly && short ? NONE : select(game, frame);
      },
    };
  },

  keepSecret: (effect) => ({
    run(game, { controller: player, source }) {
      const prompt = { player, reason: 'player', source, effects: [effect] };
      const chosen = chooseOne(game, prompt, without(game.apnap(), player));
      if (chosen !== undefined) keepSecret(game, source, player, chosen);
      return chosen !== undefined;
    },
  }),

  revealSecret: () => ({
    possible: (game, { source, controller }) => secretOf(game, source, controller) !== undefined,
    run(game, frame) {
      const chosen = secretOf(game, frame.source, frame.controller);
      if (chosen === undefined) return false;
      frame.chosenType = String(chosen);
      rememberChoice(game, frame);
      note(game, `choose player ${chosen}`, frame.controller, frame.controller);
      return true;
    },
  }),

  apportion(effect) {
    const players = loadPlayers(effect.player);
    const total = loadCount(effect.total);
    const { select } = loadSelector(effect.among);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        const takers = present(game, frame, select(game, frame));
        if (player === undefined || takers.length === 0) return NONE;
        const prompt = { player, reason: 'apportion', source: frame.source, effects: [effect] };
        return Array.from({ length: total(game, frame) }, () =>
          takers.length === 1 ? takers[0]! : chooseOne(game, prompt, takers)!,
        );
      },
    };
  },

  pickNumber(effect) {
    const players = loadPlayers(effect.player);
    const [least, most] = [loadCount(effect.min), loadCount(effect.max)];
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        const [min, max] = [least(game, frame), Math.min(MOST_X, most(game, frame))];
        if (player === undefined || max <= min) return min;
        if (effect.random) return min + randomBelow(game, max - min + 1);
        return chooseNumber(
          game,
          { player, reason: 'amount', source: frame.source, effects: [effect] },
          min,
          max,
        );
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

  /** CR 700.3. */
  piles(effect) {
    const players = loadPlayers(effect.player);
    const choosers = loadPlayers(effect.chooser);
    const { select } = loadSelector(effect.what);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        const [chooser] = choosers(game, frame);
        if (player === undefined || chooser === undefined) return NONE;
        const all = idsOf(existing(game, frame, select(game, frame)));
        const prompt = { player, reason: 'pile', source: frame.source, effects: [effect] };
        const first = chooseSome(game, prompt, all, 0, all.length);
        const second = all.filter((id) => !first.includes(id));
        if (effect.oneFaceDown) reveal(game, second);
        const describe = (pile: readonly ObjectId[]): string =>
          pile
            .map((id) =>
              knows(chooser, game.object(id))
                ? game.traits(game.object(id)).name
                : 'a face-down card',
            )
            .join(', ');
        const options = [
          wordOption(`first pile: ${describe(first)}`, first),
          wordOption(`second pile: ${describe(second)}`, second),
        ];
        const chosen = chooseOption(game, { ...prompt, player: chooser }, options);
        if (effect.rest !== undefined) bind(frame, effect.rest, chosen === first ? second : first);
        return chosen;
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
          const own = object.controller === player && id !== game.context.proposed?.id;
          return own && matcher.object(game, frame, object);
        }),
      );
    return {
      possible: (game, frame) => candidates(game, frame).length >= effect.count,
      need: { effect, candidates, count: () => effect.count, claim: Claim.Keep },
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return NONE;
        const prompt = {
          player,
          reason: 'behold',
          source: frame.source,
          effects: [effect],
          isPrivate: true,
        };
        const beheld =
          picksFor(game, effect) ??
          chooseSome(game, prompt, candidates(game, frame), effect.count, effect.count);
        const inHand = beheld.filter((id) => game.object(id).zone === Zone.Hand);
        reveal(game, inHand);
        return beheld;
      },
    };
  },
};

/** CR 105.4, 205.3e. */
export const qualityOptions = memoize((effect: EffectOf<'choose'>): Option<string>[] => {
  const lists: Partial<Record<Quality, readonly string[]>> = {
    color: COLORS,
    creatureType: CREATURE_TYPES,
    landType: BASIC_LAND_TYPES,
    cardType: CARD_TYPES,
  };
  return (effect.options ?? lists[effect.quality]!).map((word) => wordOption(word, word));
});

export function setQuality(frame: Frame, effect: EffectOf<'choose'>, word: string): void {
  if (effect.quality !== 'color') frame.chosenType = word;
  else frame.chosenColor = 1 << (COLORS as readonly string[]).indexOf(word);
}

/** Designers' creature types, on the player's cards and on those that they have seen. */
function ownCreatureTypes(game: Rules, player: PlayerId): Option<string>[] {
  const types = game.state.objects
    .flatMap((one) =>
      one && (one.owner === player || knows(player, one)) ? one.printing.front.subtypes : [],
    )
    .filter((type) => !SUBTYPE_SETS.has(type) && setOfSubtype(type) === 'creature');
  return [...new Set(types)].sort().map((type) => wordOption(type, type));
}

export function chooseQuality(
  game: Rules,
  frame: Frame,
  player: PlayerId,
  effect: EffectOf<'choose'>,
  options: readonly Option<string>[],
): void {
  const prompt = { player, reason: effect.quality, source: frame.source, effects: [effect] };
  const isOpen = effect.quality === 'creatureType' && effect.options === undefined;
  const all = isOpen ? joined(options, ownCreatureTypes(game, player)) : options;
  const word = chooseOption(game, prompt, all);
  setQuality(frame, effect, word);
  note(game, `choose ${word}`, player, player);
}

/** CR 607.2d: a permanent's other abilities refer to the choice that one of them made. */
function rememberChoice(game: Rules, frame: Frame): void {
  const entry = game.context.entering;
  if (entry?.subject === frame.source) {
    entry.placement ??= makePlacement(entry.player);
    entry.placement.chosenColor = frame.chosenColor;
    entry.placement.chosenType = frame.chosenType;
  } else if (game.find(frame.source)?.zone === Zone.Battlefield) {
    const permanent = game.edit(frame.source, Aspect.Board);
    const memory = copyMemory(permanent.memory);
    const { chosenColor, chosenType, link } = frame;
    if (link === 0) Object.assign(memory, { chosenColor, chosenType });
    else memory.copiedChoice = { chosenColor, chosenType, link };
    permanent.memory = memory;
  }
}

/** For an ability that notes the type of the mana that paid for it. Mana of a choice of types is settled now. */
export function noteSpentMana(game: Rules, frame: Frame, [types = 0]: readonly number[]): void {
  const options = bitsOf(types).map((type) => wordOption(describeMana([type]), type));
  const prompt = { player: frame.controller, reason: 'color', source: frame.source };
  frame.chosenColor = options.length === 0 ? 0 : chooseOption(game, prompt, options);
}
