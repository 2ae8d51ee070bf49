/** A user's program. `npm run package:check` compiles and runs it against the installed package. */
import { bundledCards, Game, parseDeck, type Action, type View } from 'apnap';
import { Env, type Step } from 'apnap/env';
import { importedCards } from 'apnap/node';
import manifest from 'apnap/package.json' with { type: 'json' };
import { makeScenario, prove, type ProofResult } from 'apnap/proof';
import protocol from 'apnap/protocol.schema.json' with { type: 'json' };
import scenario from 'apnap/scenario.schema.json' with { type: 'json' };

function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`It is not so that ${what}.`);
}

const cards = bundledCards().with([
  { name: 'Spark', type_line: 'Instant', mana_cost: '{R}', oracle_text: 'You gain 1 life.' },
]);
const deck = parseDeck('20 Mountain\n20 Spark');
const decks = [deck, deck];

const game: Game = Game.start({ decks, seed: 7, cards });
const saved = game.save();
while (game.pending) {
  const { player } = game.pending;
  const [first]: Action[] = game.legalActions(player);
  game.apply(player, first);
}
check(game.result?.reason === 'library', 'players who only pass run out of cards');

const loaded = Game.load(saved);
const view: View = loaded.view(0);
check(view.players[0].hand.length === 7, 'a loaded game has its hands');
// @ts-expect-error The compiled format is not public.
void view.players[0].hand[0].abilities;

const [result]: ProofResult[] = prove(makeScenario(game), { cards });
check(result.status === 'proved', 'an exported position holds');

const step: Step = Env.create({ decks, cards, opponent: 'random' }).reset(7);
check(step.observation.mask.includes(1), 'an environment offers an action');

const installed = await importedCards();
check(installed.find('Forest') !== undefined, 'the installed cards have the bundled ones');

check(Object.keys(manifest.exports).length === 7, 'this program imports every subpath');
check('$schema' in protocol && '$schema' in scenario, 'the schemas are there');
