/** Made-up positions from the middle of a game, in which to judge a card that is not in play. */
import type { StagedCard } from '../../engine/seat/queries.ts';
import { stagedSeat } from '../../engine/seat/staging.ts';
import type { CardFace } from '../../model/definition/index.ts';
import { BASIC_LAND_TYPES } from '../../model/subtypes.ts';
import { COLORS, type FlagKeyword } from '../../model/words.ts';
import { BotBoard } from '../heuristic/reading/board.ts';

/** Each creature's power and toughness, and any keyword: early, even, behind and far behind. */
const ARMIES = [
  { mine: ['2/2'], theirs: ['2/2'] },
  { mine: ['1/1', '2/3', '3/3'], theirs: ['2/1', '3/3', '3/2/flying'] },
  { mine: ['2/2', '4/4'], theirs: ['1/1', '3/4', '5/5'] },
  { mine: ['2/2'], theirs: ['2/2', '3/2', '4/4'] },
];

export type SparringMoment = 'main1' | 'declareAttackers';

export const SPARRING_LANDS = 6;
const BLANK: CardFace = {
  name: '',
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  abilities: [],
};
const LAND: CardFace = {
  ...BLANK,
  name: 'land',
  supertypes: ['basic'],
  types: ['land'],
  subtypes: [...BASIC_LAND_TYPES],
};

const bodies = new Map<string, CardFace>();

/** The bot's creatures are of every type, as in a deck built for the card. */
function creature(body: string, owner: number): CardFace {
  const [power, toughness, ...named] = body.split('/');
  const keywords = (owner === 0 ? [...named, 'changeling'] : named) as FlagKeyword[];
  const key = `${body} ${owner}`;
  const face: CardFace = bodies.get(key) ?? {
    ...BLANK,
    name: body,
    types: ['creature'],
    manaCost: `{${Math.ceil((Number(power) + Number(toughness)) / 2)}}`,
    colors: COLORS.slice(Number(power) % 2, (Number(power) % 2) + 2),
    power: Number(power),
    toughness: Number(toughness),
    abilities: keywords.map((keyword) => ({ ability: 'keyword', keyword })),
  };
  bodies.set(key, face);
  return face;
}

/** The card is first in the hand. An opponent who attacks also has a spell on the stack. */
export function sparringBoards(card: CardFace, step: SparringMoment): BotBoard[] {
  const active = step === 'main1' ? 0 : 1;
  return ARMIES.map(({ mine, theirs }) => {
    const cards: StagedCard[] = [];
    const add = (
      zone: StagedCard['zone'],
      owner: number,
      faces: readonly (CardFace | string)[],
    ): void => {
      const attacks = zone === 'battlefield' && owner === 1 && active === 1;
      for (const face of faces)
        cards.push({
          face: typeof face === 'string' ? creature(face, owner) : face,
          owner,
          zone,
          attacks,
        });
    };
    add('hand', 0, [card, LAND, '3/3']);
    add('hand', 1, [LAND, '2/2', '3/3']);
    add('battlefield', 0, [...new Array<CardFace>(SPARRING_LANDS).fill(LAND), ...mine]);
    add('battlefield', 1, theirs);
    add('stack', 1, active === 1 ? theirs.slice(-1) : []);
    for (const owner of [0, 1]) {
      add('graveyard', owner, ['3/2', '2/2']);
      for (let copy = 0; copy < 5; copy++) add('library', owner, [LAND, LAND, '2/2', '3/3', '4/4']);
    }
    return new BotBoard(stagedSeat({ step, active, life: 16, cards }));
  });
}
