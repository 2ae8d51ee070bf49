/** The lab's commands and their flags. */
import { Option, type Command } from 'commander';
import { DEFAULT_BOT } from '../../bots/index.ts';
import {
  DEFAULT_MANA_QUESTION,
  MOST_GAMES,
  MOST_MANA_TURNS,
  MOST_SWEPT_LANDS,
} from '../../sim/limits.ts';
import type { TryOptions } from '../commands/cards-try.ts';
import type { CompareOptions } from '../commands/compare.ts';
import type { ManaOptions } from '../commands/deck-mana.ts';
import type { TuneOptions } from '../commands/deck-tune.ts';
import type { LimitedOptions } from '../commands/limited.ts';
import type { SimOptions } from '../commands/sim.ts';
import {
  cardsOption,
  commaList,
  moduleOption,
  repeatable,
  rulesOption,
  scriptOption,
  standInsOption,
  wholeNumber,
} from '../options.ts';
import { subcommand, type Deliver } from '../subcommand.ts';
import * as flags from './flags.ts';
import { withHeadStart } from './head-start.ts';

const FIELD = 'the opponents: DECK, DECK=SHARE, a folder of lists or a CSV file of shares';
const FIELD_TABLE = 'play games of four, with three opponents from the field';

export function addSim(program: Command, deliver: Deliver): void {
  const example = 'sim burn.txt --against elves.txt=30 tron.txt=20 --best-of 3 --report field.html';
  const table = new Option('--table', 'seat all of the decks in each game, or four from a field');
  const command = subcommand(program, 'sim', 'play decks against each other, or a field', example)
    .argument(
      '[decks...]',
      'files or folders; each deck plays each other one (default: two bundled decks)',
    )
    .addOption(new Option('--against <decks...>', FIELD).conflicts('goldfish'))
    .option('--goldfish', 'play each deck against nobody, and report its winning turn')
    .addOption(repeatable('--track <card>', 'with --goldfish: report when this is first cast'))
    .addOption(table.conflicts('goldfish'))
    .option('--by-card', "print each card's win rate in hand");
  flags.withMatchFlags(command);
  flags
    .withLabFlags(command, {
      games: 'how many games or matches to play in all',
      bots: 'one for each deck',
    })
    .action((decks: string[], options: SimOptions) =>
      withHeadStart(options, async () => {
        const { sim } = await import('../commands/sim.ts');
        deliver(await sim(decks, options), options);
      }),
    );
}

export function addCompare(program: Command, deliver: Deliver): void {
  const example = 'compare old.txt new.txt --against burn.txt elves.txt --precision 1%';
  const command = subcommand(program, 'compare', 'find out whether a change helps a deck', example)
    .argument('<base>', 'the deck as it is')
    .argument('<variant>', 'the deck with the change')
    .requiredOption('--against <decks...>', FIELD)
    .option('--table', FIELD_TABLE);
  flags.withMatchFlags(command);
  const games = 'how many games or matches each of the two plays';
  flags
    .withLabFlags(command, { games, bots: "theirs and the opponents'" })
    .action((base: string, variant: string, options: CompareOptions) =>
      withHeadStart(options, async () => {
        const { compare } = await import('../commands/compare.ts');
        deliver(await compare(base, variant, options), options);
      }),
    );
}

export function addLimited(program: Command, deliver: Deliver): void {
  const example = 'limited ecl --games 20000 --report ecl.html';
  const summary = 'draft a set or a cube, play the decks, and rank its cards and colour pairs';
  const command = subcommand(program, 'limited', summary, example)
    .argument(
      '<set|file>',
      "a set's code, such as ecl, fdn, tdm or tla; a cube list; or a file of cards",
    )
    .option('--sealed', 'build from six boosters, in place of a draft');
  flags
    .withLabFlags(command, { games: 'how many games to play', bots: 'one for each seat' })
    .action((source: string, options: LimitedOptions) =>
      withHeadStart(options, async () => {
        const { limited } = await import('../commands/limited.ts');
        deliver(await limited(source, options), options);
      }),
    );
}

export function addMana(deck: Command, deliver: Deliver): void {
  const { turns, mulligans, sweep } = DEFAULT_MANA_QUESTION;
  const summary = 'the chances of land drops, of spells on curve, of colour screw and of flood';
  const command = subcommand(deck, 'mana', summary, 'deck mana elves.txt --report mana.html')
    .argument('<file>', 'a deck list, or - for standard input')
    .option('--turns <n>', 'how many turns to play', wholeNumber(1, MOST_MANA_TURNS), turns)
    .option('--mulligans <n>', 'the most to take', wholeNumber(0, 6), mulligans)
    .option(
      '--sweep <n>',
      'how many lands more and fewer to try',
      wholeNumber(0, MOST_SWEPT_LANDS),
      sweep,
    );
  const games = 'how many games the deck itself plays';
  flags
    .withLabFlags(command, { games, usual: flags.DEFAULT_MANA_GAMES })
    .action(async (file: string, options: ManaOptions) => {
      const { deckMana } = await import('../commands/deck-mana.ts');
      deliver(await deckMana(file, options), options);
    });
}

export function addTune(deck: Command, deliver: Deliver): void {
  const example = 'deck tune elves.txt --candidates maybe.txt --against burn.txt tron.txt';
  const pool = new Option(
    '--pool <file>',
    "in place of candidates: a sealed pool, with the deck's cards in it",
  );
  const command = subcommand(deck, 'tune', 'search for swaps that make a deck better', example)
    .argument('<file>', 'a deck list, or - for standard input')
    .requiredOption('--against <decks...>', FIELD)
    .option('--candidates <file>', 'the cards that may come in (default: the sideboard)')
    .addOption(pool.conflicts('candidates'))
    .option('--table', FIELD_TABLE)
    .option('--out <file>', 'write the tuned deck');
  const help = {
    games: 'how many games to search and confirm with',
    usual: flags.DEFAULT_TUNING_GAMES,
    bots: "the deck's and the opponents'",
    usualBot: DEFAULT_BOT,
  };
  flags.withLabFlags(command, help).action(async (file: string, options: TuneOptions) => {
    const { deckTune } = await import('../commands/deck-tune.ts');
    deliver(await deckTune(file, options), options);
  });
}

export function addTry(cards: Command, deliver: Deliver): void {
  const example = 'cards try "Ember Fox" --cards my-cards.yaml --deck burn.txt --set ecl';
  const summary = "what a card does to a deck's win rate, and how it ranks in a set";
  subcommand(cards, 'try', summary, example)
    .argument('<name...>', "the card's name")
    .option('--deck <file>', 'a deck to put it in')
    .option('--against <decks...>', `${FIELD} (default: the deck as it is)`)
    .option('--copies <n>', 'how many (default: 4, or 1 in a smaller deck)', wholeNumber(1, 100))
    .option('--replace <card>', 'what goes out (default: the cards that are most like it)')
    .option('--set <set|file>', 'a set, a cube or a file of cards, to draft it in')
    .option(
      '--games <n>',
      'for each (default: 1000, and 4000 in a set)',
      wholeNumber(1, MOST_GAMES),
    )
    .option('--precision <p>', "stop once the deck's interval is this tight", flags.parsePrecision)
    .option('--bots <a,b>', 'as for compare and limited', commaList)
    .option('--seed <s>', 'the same seed gives the same games', flags.SEEDS, 0)
    .addOption(flags.workersOption())
    .option('--errors <dir>', 'where to save replays of games that fail', 'apnap-errors')
    .addOption(cardsOption())
    .addOption(standInsOption())
    .addOption(rulesOption())
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (words: string[], options: TryOptions) => {
      const { cardsTry } = await import('../commands/cards-try.ts');
      deliver(await cardsTry(words.join(' '), options), options);
    });
}
