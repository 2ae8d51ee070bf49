import { expect, test } from 'vitest';
import { botRandom } from '../../src/engine/index.ts';
import { Viewer } from '../../src/engine/view.ts';
import { firstTwins } from '../../src/engine/worlds/twins.ts';
import { Env } from '../../src/env/index.ts';
import { Writer } from '../../src/env/observation/observation.ts';
import { Sight } from '../../src/env/observation/sight.ts';
import { settle } from '../../src/env/settings.ts';
import { Stepper } from '../../src/env/stepper.ts';
import { parseDeck } from '../../src/index.ts';
import { knows } from '../../src/rules/knowledge.ts';
import { Rules } from '../../src/rules/rules.ts';
import { loadCard } from '../../src/rules/turn/setup.ts';
import { copyState } from '../../src/state/state.ts';
import { isHidden } from '../../src/state/zones.ts';
import { BUNDLED, card } from '../support/piles.ts';
import { DECKS, bytes, isOver, pick, pileDecks } from './support.ts';

const MARKED = loadCard(card('Guttersnipe')).printing;

/** The position with another card in the place of each that is picked, and another future. */
function replacing(position, isPicked) {
  const state = copyState(position.live.state);
  state.random = [1, 2, 3, 4];
  state.objects.forEach((object, slot) => {
    if (!object || !isPicked(object)) return;
    // A face-down card goes on showing nothing.
    const base = isHidden(object.zone) ? MARKED.front : object.base;
    state.objects[slot] = { ...object, printing: MARKED, base };
  });
  const live = Object.assign(Object.create(Rules.prototype), position.live, { state });
  return { ...position, live };
}

test('no byte of an observation depends on a card that its player may not know', () => {
  const kinds = new Set();
  let noticed = 0;
  for (let seed = 0; seed < 24; seed++) {
    const settings = settle({ decks: pileDecks(seed, seed % 2 ? BUNDLED : undefined) });
    const stepper = new Stepper(settings);
    const writer = new Writer(settings);
    const random = botRandom(seed, 0);
    const seen = (position, viewer) => {
      const offered = firstTwins(position).filter((first, own) => first === own);
      const standpoint = { position, offered, recent: stepper.course.recent };
      writer.write(new Sight(standpoint, new Viewer(position.live, viewer), false), stepper.page);
      // Which cards are left in its library, a seat does know. A sample tests their order.
      return bytes({ ...writer.observation, library: new Int16Array() });
    };
    for (stepper.reset(seed); !stepper.isOver; stepper.step(pick(writer.observation, random))) {
      const { position } = stepper.course;
      const { player, kind, options } = position.question;
      kinds.add(kind);
      for (let viewer = 0; viewer < settings.shape.players; viewer++) {
        // A search shows its player the cards that can be found.
        const shown = viewer === player ? options.map(({ entity }) => entity) : [];
        const isSecret = (object) => !knows(viewer, object) && !shown.includes(object.id);
        const isSame = seen(position, viewer).equals(seen(replacing(position, isSecret), viewer));
        expect(isSame, `seed ${seed}, viewer ${viewer}, ${kind}`).toBe(true);
      }
      // The comparison does notice a change to cards that the player knows.
      const changed = seen(
        replacing(position, ({ zone }) => isHidden(zone)),
        player,
      );
      noticed += Number(!changed.equals(seen(position, player)));
    }
  }
  expect(noticed).toBeGreaterThan(1000);
  expect([...kinds]).toEqual(expect.arrayContaining(['choose', 'target', 'block', 'confirm']));
});

test("nothing tells an opponent's hand and library from those of another deck", () => {
  const episode = (other) => {
    const decks = [DECKS[0], parseDeck(other)];
    const env = Env.create({ decks, first: 0, maxTurns: 1, shaping: { cards: 1, power: 1 } });
    const seen = [];
    for (let step = env.reset(4); step.player !== 1 || env.view(0).turn === 0; step = env.step(0)) {
      seen.push(bytes(env.observe(0)).toString('base64'), step.rewards[0]);
      if (isOver(step)) break;
    }
    return seen;
  };
  expect(episode('40 Guttersnipe').length).toBeGreaterThan(6);
  expect(episode('40 Guttersnipe')).toEqual(episode('20 Fireblast\n20 Kinsbaile Cavalier'));
});

test('a seat that does not act is shown no options, and not the page that the other is on', () => {
  const env = Env.create({ decks: DECKS, maxOptions: 2 });
  const random = botRandom(0, 0);
  let turned = 0;
  for (let step = env.reset(0); !isOver(step); step = env.step(pick(step.observation, random))) {
    const other = 1 - step.player;
    expect(env.observe(other).options.every((cell) => cell === 0)).toBe(true);
    if (env.actions.length === 1) {
      const fork = env.fork();
      fork.step(1);
      expect(bytes(fork.observe(other)).equals(bytes(env.observe(other)))).toBe(true);
      turned++;
    }
    step = env.current();
  }
  expect(turned).toBeGreaterThan(10);
});

test('a sample looks the same to the seat that acts, and deals the rest afresh', () => {
  const env = Env.create({ decks: DECKS, opponent: 'heuristic' });
  const random = botRandom(0, 0);
  const hands = new Set();
  let steps = 0;
  for (let step = env.reset(2); !isOver(step); step = env.step(pick(step.observation, random))) {
    const sample = env.sample(++steps);
    let sampled = sample.current();
    expect(bytes(sampled.observation).equals(bytes(step.observation))).toBe(true);
    hands.add(
      sample
        .view(1)
        .players[1].hand.map(({ name }) => name)
        .join(),
    );
    while (steps % 10 === 0 && !isOver(sampled)) sampled = sample.step(0);
  }
  expect(hands.size).toBeGreaterThan(steps / 2);
});
