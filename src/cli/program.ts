/** The commands and their flags. Each command's code is loaded only when it runs. */
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULT_SECONDS, MOST_SECONDS } from '../proof/limits.ts';
import type { SelectionOptions } from './card-selection.ts';
import type { ImportOptions } from './commands/cards-import.ts';
import type { CoverageOptions } from './commands/coverage.ts';
import type { CheckOptions } from './commands/deck-check.ts';
import type { BuildOptions } from './commands/deck-build.ts';
import type { HostOptions } from './commands/host.ts';
import type { PlayOptions } from './commands/play.ts';
import type { ProveOptions } from './commands/prove.ts';
import type { ReplayOptions } from './commands/replay.ts';
import type { ScenarioOptions } from './commands/scenario.ts';
import type { ServeOptions } from './commands/serve.ts';
import type { SolveCommandOptions } from './commands/solve.ts';
import type { WorkerOptions } from './commands/worker.ts';
import { addCompare, addLimited, addMana, addSim, addTry, addTune } from './lab/commands.ts';
import { workersOption } from './lab/flags.ts';
import { addLadder } from './lab/ladder-flags.ts';
import type { CardOptions, OutputOptions } from './options.ts';
import {
  cardsOption,
  commaList,
  moduleOption,
  repeatable,
  rulesOption,
  scriptOption,
  standInsOption,
  wholeNumber,
} from './options.ts';
import { printable } from './output.ts';
import { subcommand, withHelp, type Deliver } from './subcommand.ts';

export function makeProgram(deliver: Deliver): Command {
  const program = new Command('apnap')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(printable(message)) });
  withHelp(program, 'sim --games 1000');
  for (const add of [addSim, addCompare, addLimited, addLadder, addReplay, addWorker])
    add(program, deliver);
  for (const add of [addCard, addCards, addDeck, addRules, addProve, addSolve, addScenario]) {
    add(program, deliver);
  }
  addPlay(program);
  addHost(program);
  addServe(program);
  addEnv(program);
  addModFlags(program);
  return program;
}

/** Every command that takes scripts takes a whole mod too. */
function addModFlags(command: Command): void {
  command.commands.forEach(addModFlags);
  if (!command.options.some(({ long }) => long === '--script')) return;
  command
    .option('--mod <path>', 'a folder or a zip with a ruleset, cards and scripts')
    .hook('preAction', async () => {
      const { mod } = command.opts<{ mod?: string }>();
      if (mod === undefined) return;
      const { withMod } = await import('./read-mod.ts');
      for (const [name, value] of Object.entries(await withMod(mod, command.opts())))
        command.setOptionValue(name, value);
    });
}

function addReplay(program: Command, deliver: Deliver): void {
  const example = 'replay apnap-errors/game-17-5f0c21ab.json';
  const summary = 'watch a saved game in the browser, and check that it still goes the same way';
  withSiteFlags(subcommand(program, 'replay', summary, example))
    .argument('<file>', 'a replay from the table, from a game that failed, or from --save FILE')
    .option('--text', 'print the game, as is done when the output is not a terminal')
    .option('--view', 'open the viewer even then')
    .option('--bots <a,b>', 'the files of your own bots, for a game that failed', commaList)
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (file: string, options: ReplayOptions) => {
      const { replay } = await import('./commands/replay.ts');
      const answer = await replay(file, options);
      if (answer !== undefined) deliver(answer, options);
    });
}

function addWorker(program: Command, deliver: Deliver): void {
  const example = 'worker --redis redis://localhost:6379';
  subcommand(program, 'worker', 'play the games of runs that were started with --redis', example)
    .requiredOption('--redis <url>', 'the Redis server')
    .addOption(workersOption())
    .option('--bots <a,b>', 'the files of your own bots that runs may use', commaList)
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (options: WorkerOptions) => {
      const { worker } = await import('./commands/worker.ts');
      deliver(await worker(options), options);
    });
}

function addCard(program: Command, deliver: Deliver): void {
  subcommand(program, 'card', 'show how a card was understood', 'card "Lightning Bolt"')
    .argument('<name...>', "the card's name, or one face's")
    .addOption(standInsOption())
    .addOption(cardsOption())
    .action(async (words: string[], options: CardOptions) => {
      const { card } = await import('./commands/card.ts');
      deliver(await card(words.join(' '), options), options);
    });
}

function addCards(program: Command, deliver: Deliver): void {
  const example = 'cards coverage --cards oracle-cards.json';
  const summary = 'count the supported cards of the --cards files, or else the bundled ones';
  const cards = withHelp(program.command('cards').description('work with card files'), example);
  withSelection(subcommand(cards, 'coverage', summary, `${example} --format pauper`))
    .option('--gaps <n>', 'how many gaps to print', wholeNumber(0, 1_000_000), 25)
    .option('--words <n>', 'how many unread words tell gaps apart', wholeNumber(1, 100), 2)
    .option('--unread [text]', 'print the unsupported cards, or those with this text in a gap')
    .action(async (options: CoverageOptions) => {
      const { coverage } = await import('./commands/coverage.ts');
      deliver(await coverage(options), options);
    });
  const diffExample = 'cards diff before.json --cards oracle-cards.json';
  withSelection(subcommand(cards, 'diff', 'list the cards whose definitions changed', diffExample))
    .argument('<before>', 'the output of an earlier "cards coverage --json"')
    .argument('[after]', 'a later one (default: compile the cards now)')
    .action(async (before: string, after: string | undefined, options: SelectionOptions) => {
      const { cardsDiff } = await import('./commands/cards-diff.ts');
      deliver(await cardsDiff(before, after, options), options);
    });
  addImports(cards, deliver);
  addTry(cards, deliver);
}

function addImports(cards: Command, deliver: Deliver): void {
  const replace = 'forget the cards that were imported before';
  const summary = 'keep the cards of a file, for every command to find';
  subcommand(cards, 'import', summary, 'cards import oracle-cards.jsonl.gz')
    .argument('<files...>', 'Scryfall, MTGJSON or YAML files, or - for standard input')
    .option('--replace', replace)
    .action(async (files: string[], options: ImportOptions) => {
      const { cardsImport } = await import('./commands/cards-import.ts');
      deliver(await cardsImport(files, options), options);
    });
  subcommand(cards, 'sync', "download and import Scryfall's cards", 'cards sync')
    .option('--replace', replace)
    .action(async (options: ImportOptions) => {
      const { cardsSync } = await import('./commands/cards-import.ts');
      deliver(await cardsSync(options), options);
    });
}

function withSelection(command: Command): Command {
  return command
    .addOption(cardsOption())
    .option('--imported', 'the imported cards')
    .option('--set <codes...>', 'only the cards of these sets')
    .option('--format <names...>', 'only the cards that these formats allow')
    .option(
      '--list <files...>',
      'only the cards of these decks, name lists or JSON lists (FILE#KEY)',
    );
}

function addDeck(program: Command, deliver: Deliver): void {
  const example = 'deck check burn.txt';
  const deck = withHelp(program.command('deck').description('work with deck files'), example);
  subcommand(deck, 'check', 'count a deck and say whether it can be played', example)
    .argument('<file>', 'a deck list, or - for standard input')
    .addOption(cardsOption())
    .addOption(
      new Option(
        '--format <name>',
        'say whether it is legal in a format, such as modern',
      ).conflicts('rules'),
    )
    .addOption(rulesOption())
    .addOption(standInsOption())
    .action(async (file: string, options: CheckOptions) => {
      const { deckCheck } = await import('./commands/deck-check.ts');
      deliver(await deckCheck(file, options), options);
    });
  addMana(deck, deliver);
  addTune(deck, deliver);
  subcommand(deck, 'export', "print a deck in Arena's format", 'deck export burn.dek')
    .argument('<file>', 'a deck list, or - for standard input')
    .addOption(cardsOption())
    .action(async (file: string, options: CardOptions) => {
      const { deckExport } = await import('./commands/deck-export.ts');
      deliver(await deckExport(file, options), options);
    });
  subcommand(deck, 'build', 'suggest a 40-card deck from a pool', 'deck build pool.txt > deck.txt')
    .argument('<pool>', 'a list of cards, or - for standard input')
    .option('--colors <letters>', 'the two colours to play, such as BG (default: the best)')
    .addOption(standInsOption())
    .addOption(cardsOption())
    .action(async (file: string, options: BuildOptions) => {
      const { deckBuild } = await import('./commands/deck-build.ts');
      deliver(await deckBuild(file, options), options);
    });
}

function addRules(program: Command, deliver: Deliver): void {
  subcommand(
    program,
    'rules',
    'check a ruleset, and print it with all that it inherits',
    'rules commander > mine.toml',
  )
    .argument('<name|file>', 'magic, limited, constructed, commander, or a TOML file')
    .action(async (ruleset: string, options: OutputOptions) => {
      const { rules } = await import('./commands/rules.ts');
      deliver(await rules(ruleset), options);
    });
}

function addProve(program: Command, deliver: Deliver): void {
  const show = 'report these figures in place of the board, such as A.mana,B.life';
  subcommand(program, 'prove', 'run scenarios and check what they expect', 'prove combat.yaml')
    .argument('<files...>', 'scenario files, or - for standard input')
    .option('--show <figures>', show, commaList)
    .option('--explain', 'tell what happens and why, with the number of each rule')
    .addOption(repeatable('--layers <card>', "explain, and show that card's layers as they change"))
    .option('--complete', 'also search for a defence that a proof does not answer')
    .option(
      '--seconds <n>',
      'how long that search may take, for each proof',
      seconds,
      DEFAULT_SECONDS,
    )
    .addOption(cardsOption())
    .addOption(rulesOption())
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (files: string[], options: ProveOptions) => {
      const { prove } = await import('./commands/prove.ts');
      deliver(await prove(files, options), options);
    });
}

function addSolve(program: Command, deliver: Deliver): void {
  const summary = 'search puzzles for a win against every defence';
  subcommand(program, 'solve', summary, 'solve puzzle.yaml --seconds 10')
    .argument('<files...>', "scenario files, Forge's .pzl files, or - for standard input")
    .option('--seconds <n>', 'how long to search, for each puzzle', seconds, DEFAULT_SECONDS)
    .option('--all', 'list the essentially different solutions, and the cards that none needs')
    .option('--proof', 'also print each solution as a scenario, for "apnap prove"')
    .addOption(workersOption())
    .addOption(cardsOption())
    .addOption(rulesOption())
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (files: string[], options: SolveCommandOptions) => {
      const { solve } = await import('./commands/solve.ts');
      deliver(await solve(files, options), options);
    });
}

function withSiteFlags(command: Command): Command {
  return command
    .option('--port <n>', 'the port on this machine; 0 takes any free one', wholeNumber(0, 65_535))
    .option('--no-open', 'print the address, and do not open a browser');
}

function addPlay(program: Command): void {
  const summary = 'open a table in the browser, to play, solve puzzles and try cards';
  withSiteFlags(subcommand(program, 'play', summary, 'play --cards my-cards.yaml'))
    .addOption(cardsOption())
    .addOption(rulesOption())
    .addOption(scriptOption())
    .addOption(standInsOption())
    .action(async (options: PlayOptions) => {
      const { play } = await import('./commands/play.ts');
      await play(options);
    });
}

function addHost(program: Command): void {
  const summary = 'serve the table, and run games for friends who play over a network';
  subcommand(program, 'host', summary, 'host --port 4748 --data tables')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4748)
    .option('--data <dir>', 'the folder that keeps the tables (default: your data folder)')
    .option('--listen <address>', 'open it to others, such as on 0.0.0.0 (default: 127.0.0.1)')
    .addOption(repeatable('--origin <url>', 'an address by which players reach it, if by a name'))
    .option('--behind-proxy', "take each player's address from the header X-Forwarded-For")
    .addOption(cardsOption())
    .addOption(rulesOption())
    .addOption(standInsOption())
    .action(async (options: HostOptions) => {
      const { host } = await import('./commands/host.ts');
      await host(options);
    });
}

function addServe(program: Command): void {
  const summary = 'host games for another program, in JSON-RPC 2.0 on standard input and output';
  subcommand(program, 'serve', summary, 'serve --cards my-cards.yaml < requests.jsonl')
    .addOption(cardsOption())
    .option('--bots <a,b>', 'the files of your own bots that requests may name', commaList)
    .action(async (options: ServeOptions) => {
      const { serve } = await import('./commands/serve.ts');
      await serve(options);
    });
}

function addEnv(program: Command): void {
  const summary = 'run learning environments for the Python package, which starts this itself';
  subcommand(program, 'env', summary, 'env --cards my-cards.yaml')
    .addOption(cardsOption())
    .action(async (options: CardOptions) => {
      const { env } = await import('./commands/env.ts');
      await env(options);
    });
}

function addScenario(program: Command, deliver: Deliver): void {
  const summary = 'print the position of a saved game as a scenario';
  subcommand(program, 'scenario', summary, 'scenario game.json > position.yaml')
    .argument('<file>', 'a saved game, or - for standard input')
    .option('--plain', 'write out the zones, for editing, and list what that leaves out')
    .addOption(moduleOption())
    .addOption(scriptOption())
    .action(async (file: string, options: ScenarioOptions) => {
      const { scenario } = await import('./commands/scenario.ts');
      deliver(await scenario(file, options), options);
    });
}

function seconds(text: string): number {
  const value = Number(text);
  if (/^\d*\.?\d+$/.test(text) && value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MOST_SECONDS}, in digits.`);
}
