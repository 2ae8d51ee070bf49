/** CR 103.5, 103.6: opening hands and the London mulligan. */
import type { Effect } from '../../model/definition/index.ts';
import { bound } from '../../model/definition/shorthand.ts';
import { NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import type { ObjectId } from '../../model/ids.ts';
import { BOTTOM, type Command } from '../../state/command.ts';
import { makeFrame } from '../../state/frame.ts';
import { Flag, type GameObject } from '../../state/objects.ts';
import { Stage } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { cardsInAddedZone, SIDEBOARD } from '../added-zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseSome } from '../choices.ts';
import { addMark } from '../designations/marks.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { putInLibrary } from '../effects/moving.ts';
import { everyone, reveal, shuffle } from '../knowledge.ts';
import { draw, move, putOntoBattlefield } from '../pipeline/commands.ts';
import { note, perform } from '../pipeline/perform.ts';
import { type Question, entityOption, makeOption, makeQuestion } from '../question.ts';
import type { Option } from '../question.ts';
import { loadOptionalCondition } from '../references/conditions.ts';
import { idsOf } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { beginTurn } from './steps.ts';

const KEEP = makeOption('keep', NO_OBJECT, 0, false);
const MULLIGAN = makeOption('mulligan', NO_OBJECT, 0, true);

/** What is done with a card that is picked from an opening hand. */
const BEGIN_WITH: Effect[] = [{ effect: 'move', what: bound(0), to: 'battlefield' }];

const TAKE_ALONG: Effect[] = [{ effect: 'move', what: bound(0), to: 'hand' }];

function drawHand(game: Rules, player: PlayerId): void {
  const draws: Command[] = [];
  while (draws.length < game.ruleset.definition.startingHand) draws.push(draw(player));
  perform(game, draws);
}

/** CR 103.2b, 702.139a. */
function revealCompanion(game: Rules, player: PlayerId): void {
  if (game.zone(Zone.Command).length === 0) return;
  const able = cardsInAddedZone(game, SIDEBOARD, player).filter((card) =>
    abilitiesOf(card.base).companion?.(game, game.frameOf(card)),
  );
  const prompt = { player, reason: 'companion', source: NO_OBJECT, effects: TAKE_ALONG };
  for (const id of chooseSome(game, prompt, idsOf(able), 0, 1)) {
    addMark(game, id, 'companion');
    game.edit(id, Aspect.Knowledge).flags &= ~Flag.Concealed;
    reveal(game, [id]);
  }
}

export function deal(game: Rules): void {
  game.ruleset.extension?.start(game);
  for (const player of game.apnap()) revealCompanion(game, player);
  for (const player of game.apnap()) drawHand(game, player);
  game.state.undecided = game.ruleset.definition.mulligan === 'london' ? everyone(game) : 0;
  askFrom(game, 0);
}

/** Goes on to the next player in turn order who has not kept, or else to the mulligans themselves. */
function askFrom(game: Rules, offset: number): void {
  const { state } = game;
  const seats = state.players.length;
  state.stage = Stage.Redraw;
  for (let next = offset; next < seats; next++) {
    const player = ((state.active + next) % seats) as PlayerId;
    if ((state.undecided & (1 << player)) === 0) continue;
    state.stage = Stage.Mulligan;
    state.priority = player;
    return;
  }
}

/** CR 103.5b. */
function effectsAtMulligan({ base }: GameObject): Effect[] | undefined {
  return base.text.abilities.find((one) => one.ability === 'atMulligan')?.effects;
}

export function mulliganQuestion(game: Rules): Question<boolean | ObjectId> {
  const player = game.state.priority;
  // A player who has left has no hand.
  const hand = game.zone(Zone.Hand, player);
  const options: Option<boolean | ObjectId>[] = hand.length > 0 ? [KEEP, MULLIGAN] : [KEEP];
  for (const id of hand) if (effectsAtMulligan(game.object(id))) options.push(entityOption(id));
  return makeQuestion(player, 'mulligan', 'mulligan', NO_OBJECT, options);
}

/** After using a card, the player is asked again. */
export function declareMulligan(game: Rules, takes: boolean | ObjectId): void {
  if (typeof takes !== 'boolean') {
    const card = game.object(takes);
    runEffects(game, game.frameOf(card), loadEffects(effectsAtMulligan(card)!));
    return;
  }
  const { state } = game;
  const seats = state.players.length;
  if (takes) note(game, 'mulligan', state.priority, state.priority);
  else state.undecided &= ~(1 << state.priority);
  askFrom(game, ((state.priority - state.active + seats) % seats) + 1);
}

export function redraw(game: Rules): void {
  const { state } = game;
  const players = game.apnap().filter((player) => state.undecided & (1 << player));
  if (players.length === 0) {
    beginGame(game);
    return;
  }
  for (const player of players) {
    const hand = game.zone(Zone.Hand, player);
    const returns = hand.map((id) => move(game.object(id), Zone.Library, 'mulligan'));
    perform(game, returns);
    shuffle(game, player);
    drawHand(game, player);
    game.editPlayer(player, Aspect.Other).mulligans++;
  }
  for (const player of players) {
    // CR 103.5c: with more than two players, the first mulligan is free.
    const count = game.player(player).mulligans - (state.players.length > 2 ? 1 : 0);
    const prompt = { player, reason: 'bottom', source: NO_OBJECT };
    const cards = chooseSome(game, prompt, game.zone(Zone.Hand, player), count, count);
    putInLibrary(game, makeFrame(NO_OBJECT, player), cards, BOTTOM);
  }
  askFrom(game, 0);
}

function mayUseBeforeGame(game: Rules, card: GameObject): boolean {
  const { openingHand } = abilitiesOf(card.base);
  return (
    openingHand !== null &&
    (loadOptionalCondition(openingHand.if)?.(game, game.frameOf(card)) ?? true)
  );
}

/** CR 103.6a, 103.8. */
function beginGame(game: Rules): void {
  for (const player of game.apnap()) {
    const able = game
      .zone(Zone.Hand, player)
      .filter((id) => mayUseBeforeGame(game, game.object(id)));
    const prompt = {
      player,
      reason: 'openingHand',
      source: NO_OBJECT,
      effects: BEGIN_WITH,
      isPrivate: true,
    };
    for (const id of chooseSome(game, prompt, able, 0, Infinity)) {
      const card = game.find(id);
      if (card === undefined) continue;
      const { effects } = abilitiesOf(card.base).openingHand!;
      if (effects === undefined) perform(game, [putOntoBattlefield(card, player, 'effect')]);
      else runEffects(game, game.frameOf(card), loadEffects(effects));
    }
  }
  beginTurn(game, (game.state.rotation = game.apnap()[0]!));
}
