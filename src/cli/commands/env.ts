import manifest from '../../../package.json' with { type: 'json' };
import type { BotMaker } from '../../bots/index.ts';
import { parseDeck } from '../../decks/index.ts';
import { Game } from '../../engine/game.ts';
import type { Loader } from '../../env/pipe/host.ts';
import { runPipe } from '../../env/pipe/pipe.ts';
import type { PipeSettings } from '../../env/pipe/requests.ts';
import type { Supplies } from '../../proof/source.ts';
import { findBot, loadBot } from '../../sim/players.ts';
import { BUNDLED_DECKS, readDeck, readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import { reserveOutput } from '../output.ts';
import { readRules } from '../read-ruleset.ts';

async function bot(name: string): Promise<BotMaker> {
  return (await loadBot(await findBot(name))).make;
}

type NamedText = NonNullable<PipeSettings['start']>[number];

/** A saved game, or each scenario of a file. */
async function gamesIn({ text, name }: NamedText, supplies: Supplies): Promise<Game[]> {
  if (!/^\s*\{\s*"format"\s*:\s*"apnap-/.test(text)) {
    const { gamesOf } = await import('../../proof/games.ts');
    return gamesOf(text, { ...supplies, file: name });
  }
  return [Game.load(text, { modules: supplies.modules })];
}

async function optionsOf(settings: PipeSettings): ReturnType<Loader['options']> {
  const { decks, start, cards, opponent, ruleset, modules, scripts, ...rest } = settings;
  const notes: string[] = [];
  const parsed = decks?.map((list) =>
    list.map(({ text, name }) => {
      const deck = parseDeck(text, { file: name });
      notes.push(...(deck.notes ?? []).map((note) => `${name}, ${note}`));
      return { ...deck, name };
    }),
  );
  const supplies = {
    ...(await readRules({ rules: ruleset, module: modules, script: scripts })),
    cards: await readPool({ cards }),
  };
  const games = start && (await Promise.all(start.map((text) => gamesIn(text, supplies)))).flat();
  const found = {
    decks: (parsed ?? games) ? parsed : await Promise.all(BUNDLED_DECKS.map(readDeck)),
    start: games,
    opponent: opponent === undefined ? undefined : await bot(opponent),
  };
  return { options: { ...rest, ...supplies, ...found }, notes };
}

export async function env({ cards: commonCards = [] }: CardOptions): Promise<void> {
  reserveOutput();
  const options: Loader['options'] = ({ cards = [], ...rest }) =>
    optionsOf({ ...rest, cards: [...commonCards, ...cards] });
  await runPipe(process.stdin, process.stdout, { options, bot }, manifest.version);
}
