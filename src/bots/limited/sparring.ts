/** Made-up positions from the middle of a game, in which to judge a card that is not in play. */
import type { CardFace } from '../../model/definition/index.ts';
import type { ObjectView, PlayerView } from '../../model/view.ts';
import { COLORS, type FlagKeyword } from '../../model/words.ts';
import { BotBoard } from '../heuristic/reading/board.ts';
import { viewOfFace } from '../heuristic/reading/faces.ts';
import { LAND_TYPE_MANA } from '../heuristic/reading/mana.ts';

/** Each creature's power and toughness, and any keyword: early, even and behind. */
const ARMIES = [
  { mine: ['2/2'], theirs: ['2/2'] },
  { mine: ['1/1', '2/3', '3/3'], theirs: ['2/1', '3/3', '3/2/flying'] },
  { mine: ['2/2', '4/4'], theirs: ['1/1', '3/4', '5/5'] },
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

/** The card is in the hand. An opponent who attacks also has a spell on the stack. The bot's creatures are of every type, as in a deck built for it. */
export function sparringBoards(card: ObjectView, step: SparringMoment): BotBoard[] {
  const active = step === 'main1' ? 0 : 1;
  let id = card.id;
  const creature = (body: string, controller: number): ObjectView => {
    const [power, toughness, ...keywords] = body.split('/');
    const attacks = active === 1 && controller === 1;
    return {
      ...viewOfFace({ ...BLANK, name: body, types: ['creature'] }, ++id, controller),
      power: Number(power),
      toughness: Number(toughness),
      manaValue: Math.ceil((Number(power) + Number(toughness)) / 2),
      colors: COLORS.slice(id % 2, (id % 2) + 2),
      tapped: attacks,
      attacking: attacks ? { defender: { player: 0 }, blocked: false } : null,
      allCreatureTypes: controller === 0,
      keywords: keywords as FlagKeyword[],
    };
  };
  const spell = (body: string): ObjectView => ({
    ...creature(body, 1),
    tapped: false,
    attacking: null,
    announced: { source: id, targets: [], modes: [], x: 0 },
  });
  const land = (): ObjectView =>
    viewOfFace({ ...BLANK, types: ['land'], subtypes: [...LAND_TYPE_MANA.keys()] }, ++id);
  const player = (seat: number, hand: ObjectView[]): PlayerView => ({
    life: 16,
    counters: {},
    mana: '',
    marks: [],
    speed: 0,
    room: null,
    landsPlayed: 1,
    mulligans: 0,
    lost: false,
    handSize: 3,
    hand,
    librarySize: 25,
    library: [],
    jumbled: [],
    graveyard: ['3/2', '2/2'].map((body) => ({
      ...creature(body, seat),
      tapped: false,
      attacking: null,
    })),
  });
  return ARMIES.map(({ mine, theirs }) => {
    const battlefield = [
      ...Array.from({ length: SPARRING_LANDS }, land),
      ...mine.map((body) => creature(body, 0)),
      ...theirs.map((body) => creature(body, 1)),
    ];
    return new BotBoard({
      viewer: 0,
      turn: 11,
      step,
      active,
      players: [player(0, [card, land(), creature('3/3', 0)]), player(1, [])],
      battlefield,
      phasedOut: [],
      daytime: null,
      stack: active === 1 ? [spell(theirs.at(-1)!)] : [],
      exile: [],
      command: [],
      zones: [],
      notes: [],
      declared: [],
      pending: null,
      result: null,
    });
  });
}
