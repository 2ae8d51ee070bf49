/**
 * Plays two online games that differ only in hidden cards of one seat, by the same public choices.
 * Every other viewer must be sent the same messages in both, byte for byte (CR 400.2).
 */
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { deckTexts, HIDER } from '../hidden/decks.ts';
import { Dice } from '../support/dice.ts';
import { randomAnswer } from '../table/answers.ts';
import { dealRows, Sitting } from './games.ts';

const CANCEL = { type: 'cancel' };

function choicesOf({ control }) {
  return control.plays ?? control.choices;
}

function looksSame(action, other) {
  // What a face-down permanent can do depends on its card.
  if (action.name === '' && action.type !== 'object') return false;
  const isFaceDown = action.type === 'cast' && /morph|disguise/.test(action.way);
  return isDeepStrictEqual(action, isFaceDown ? { ...other, name: action.name } : other);
}

/** The first prompt, with only the choices that the second has too. */
function inCommon(one, other) {
  if (one.kind !== other.kind || one.control.type !== other.control.type) return undefined;
  const own = choicesOf(one);
  if (own === undefined)
    return isDeepStrictEqual(one.control, other.control) || one.kind === 'mulligan'
      ? one
      : undefined;
  const shared = own.filter(({ action }) =>
    choicesOf(other).some((twin) => looksSame(action, twin.action)),
  );
  const isWhole = ['order', 'sift'].includes(one.control.type);
  const finish = other.finish && one.finish;
  if (isWhole ? shared.length < own.length : shared.length === 0 && !finish) return undefined;
  const control = { ...one.control, plays: shared, choices: shared };
  return { ...one, control, finish, canPayByHand: one.canPayByHand && other.canPayByHand };
}

function refusalOf(prompt) {
  if (prompt.kind === 'priority') return undefined;
  return (prompt.finish ?? choicesOf(prompt)?.find(({ action }) => action.type === 'no'))?.action;
}

function inWordsOf(prompt, answer) {
  const own =
    answer.action && choicesOf(prompt)?.find(({ action }) => looksSame(answer.action, action));
  return own ? { ...answer, action: own.action } : answer;
}

/** Returns whether the answer was taken. A random declaration may break a rule. */
function tryAnswer(sitting, answer) {
  try {
    return sitting.answer(answer);
  } catch (error) {
    if (error.name !== 'IllegalActionError') throw error;
    return false;
  }
}

/**
 * It ends once a differing card is shown. Returns how many answers were compared, the cards that the
 * hiding seat played, and the differing ones that were shown anywhere but in its graveyard.
 */
export async function playTwins(shelf, deal, mostAnswers, habits) {
  const twins = [];
  for (const twin of [0, 1]) {
    twins.push(
      new Sitting(await dealRows(shelf, deckTexts(deal, twin), deal.seed), { minutes: 60, habits }),
    );
  }
  const secrets = deal.swaps.flatMap(([, ...names]) => names.flatMap((name) => name.split(' // ')));
  const dice = new Dice(deal.seed, 1);
  const played = new Set();
  let answers = 0;
  for (; answers < mostAnswers; answers++) {
    const [one, other] = twins.map((twin) => twin.takeTraffic().toSpliced(HIDER, 1));
    const sent = [one, other].flat(2).join();
    if (!isDeepStrictEqual(one, other) && secrets.some((name) => sent.includes(name))) {
      const buried = twins.flatMap(({ scenes }) => scenes[0].board.seats[HIDER].graveyard);
      const shown = secrets.filter((name) => sent.includes(name));
      return {
        answers,
        played,
        shown: shown.filter((one) => !buried.some(({ name }) => name === one)),
      };
    }
    expect(other, `seed ${deal.seed}, after ${answers} answers`).toEqual(one);
    expect(twins[1].asked).toBe(twins[0].asked);
    if (twins[0].asked < 0) break;
    const prompt = inCommon(...twins.map((twin) => structuredClone(twin.prompt)));
    if (prompt === undefined) {
      // Nobody else can tell yet. Each twin declines, if it can.
      const asked = twins.filter((twin) => refusalOf(twin.prompt));
      if (asked.length === 0) break;
      for (const twin of asked) twin.act(refusalOf(twin.prompt));
      continue;
    }
    if (twins[0].asked === HIDER && prompt.kind === 'priority') hesitate(twins[0], prompt);
    const answer = randomAnswer(prompt, dice);
    if (twins[0].asked === HIDER && prompt.kind === 'priority') played.add(answer.action?.name);
    const taken = twins.map((twin) => tryAnswer(twin, inWordsOf(twin.prompt, answer)));
    if (taken[0] !== taken[1]) break;
  }
  return { answers, played, shown: [] };
}

/** In one twin alone, the hiding seat begins to cast a card by hand, and takes that back. */
function hesitate(twin, { control }) {
  const cast = twin.prompt.control.plays.find(({ action, pays = [] }) => {
    const isSecret = !control.plays.some((one) => isDeepStrictEqual(one.action, action));
    return action.type === 'cast' && isSecret && pays.length > 0;
  });
  if (cast === undefined) return;
  twin.answer({ type: 'act', action: cast.action, byHand: true });
  expect(twin.prompt.cancellable).toBe(true);
  twin.act(CANCEL);
}
