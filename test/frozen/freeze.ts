/** `npm run freeze N` fills test/frozen/N with what this version writes. It replaces no file. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { stringify } from 'smol-toml';
import { Env } from '../../src/env/index.ts';
import { findRuleset, Game as RunningGame } from '../../src/engine/index.ts';
import { Game, makeReplay, parseDeck, ReplayRecorder } from '../../src/index.ts';
import { DEFINITION_VERSION } from '../../src/model/definition/upgrade.ts';
import { makeScenario } from '../../src/proof/library.ts';
import { film } from '../../src/sim/index.ts';
import { makeLinkCode } from '../../src/table/position/links.ts';
import { FLAKY, simulate } from '../sim/fixtures.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';
import { playOn, randomMoves, storedCodes, viewsOf } from './support.ts';

const folder = `test/frozen/${Number(process.argv[2])}`;

function freeze(name, text) {
  const path = `${folder}/${name}`;
  if (existsSync(path)) return;
  writeFileSync(path, name.endsWith('.br') ? brotliCompressSync(text) : text);
  console.log(path);
}

function positionOf(game) {
  return { save: game.save(), views: viewsOf(game) };
}

/** The kind of decision, and the parts of the state that are in use. */
function featuresOf(game) {
  const { state } = JSON.parse(game.save()).save.position;
  const lists = Object.keys(state).filter((key) => state[key]?.length > 0);
  const objects = state.objects.filter(Boolean);
  const flags = objects.reduce((all, object) => all | object.flags, 0);
  return [
    game.pending.kind,
    `stage ${state.stage}`,
    `${state.players.length} players`,
    ...lists,
    ...Object.values(storedCodes().Flag).map((flag) => flags & flag),
    ...objects.flatMap(({ counters }) => counters.map(() => 'counters')),
    ...objects.flatMap(({ memory }) => Object.keys(memory).filter((key) => memory[key])),
  ];
}

/** Positions of random games, each with something that none before it has. */
function variedPositions() {
  const met = new Set();
  const positions = [];
  for (let seed = 1; seed <= 40; seed++) {
    let count = 0;
    for (const game of randomMoves(RunningGame.begin(randomPiles(seed, BUNDLED)), seed)) {
      if (game.pending.kind === 'priority' && count++ % 7 !== 0) continue;
      const known = met.size;
      for (const feature of featuresOf(game)) met.add(feature);
      if (met.size > known) positions.push(positionOf(game.fork()));
    }
  }
  return positions;
}

mkdirSync(folder, { recursive: true });

const commanders = ['alesha', 'lathril', 'tatyova'].map((name) =>
  parseDeck(readFileSync(`data/decks/commander/${name}.txt`, 'utf8')),
);
const burn = parseDeck('12 Mountain\n4 Raging Goblin\n4 Lightning Bolt');
const duel = () => Game.start({ decks: [burn, burn], seed: 1, first: 0 });
const positions = [
  ...variedPositions(),
  positionOf(playOn(Game.start({ decks: commanders, ruleset: 'commander' }), 300)),
  positionOf(playOn(duel(), Infinity)),
];
freeze('positions.json.br', JSON.stringify(positions));
freeze('definitions.json.br', JSON.stringify({ version: DEFINITION_VERSION, cards: BUNDLED }));
freeze('codes.json', `${JSON.stringify(storedCodes(), null, 2)}\n`);
freeze('save.json', playOn(duel(), 30).save());
freeze('exported.yaml', makeScenario(playOn(duel(), 30)));
freeze('exported-plain.yaml', makeScenario(playOn(duel(), 30), { plain: true }));
freeze('position-link.txt', makeLinkCode(makeScenario(playOn(duel(), 30), { plain: true })));
freeze('commander.toml', stringify(findRuleset('commander')));

const env = Env.create({ decks: [burn, burn], opponent: 'heuristic', shaping: { life: 0.1 } });
env.reset(7);
for (let step = 0; step < 9; step++) env.step(env.actions.length - 1);
const { actions } = env;
freeze('episode.json.br', JSON.stringify({ episode: env.save(), view: env.view(0), actions }));

const recorder = ReplayRecorder.start(duel(), ['First', 'Second']);
playOn(recorder.game, Infinity, recorder);
freeze('replay.json', makeReplay(recorder.replay()));

const decks = [1, 2].map((seed) => randomPiles(seed).decks[0]);
const { replays } = await simulate({ decks, games: 20, workers: 1, bots: ['random', FLAKY] });
freeze('failed-game.json.br', makeReplay(film(replays[0])));
