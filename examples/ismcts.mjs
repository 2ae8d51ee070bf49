/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).
 *
 *   npx apnap ladder ./examples/ismcts.mjs heuristic --games 200
 *
 * Each iteration samples a world, walks down one tree whose nodes are what the acting player
 * knows, lets the heuristic finish the turn, and scores the end with the learned value.
 */
const ITERATIONS_AN_ACTION = 8;
const MOST_ITERATIONS = 48;
const VISITS_TO_WIDEN = 7;
const EXPLORATION = 0.3;
/** The heuristic's action is given this much of a lead, so that luck alone does not unseat it. */
const TRUST = 0.02;
const SEARCHED = ['priority', 'attack', 'block', 'target', 'mode', 'confirm'];
const BUSY_STEPS = ['main1', 'declareBlockers', 'main2', 'end'];

export default function ({ builtIn, winChance }) {
  let helper = builtIn('heuristic');

  function makeNode(world, usual) {
    const actions = new Set([usual, ...world.legalActions()]);
    const edges = [...actions].map((action) => ({ action, visits: 0, total: 0 }));
    return { player: world.player, edges, visits: 0 };
  }

  function scoreOf(node, edge) {
    return edge.total / edge.visits + (edge === node.edges[0] ? TRUST : 0);
  }

  /** UCB1. Below the root, an action other than the heuristic's is opened only now and then. */
  function select(node) {
    const open = node.isRoot ? node.edges : node.edges.slice(0, 1 + node.visits / VISITS_TO_WIDEN);
    const bound = (edge) =>
      scoreOf(node, edge) + EXPLORATION * Math.sqrt(Math.log(node.visits) / edge.visits);
    const untried = open.find(({ visits }) => visits === 0);
    return untried ?? open.reduce((best, edge) => (bound(edge) > bound(best) ? edge : best));
  }

  function iterate(tree, world) {
    const { turn, players } = world.view(world.player);
    const isThisTurn = () => world.player !== null && world.view(world.player).turn === turn;
    const bots = players.map(() => builtIn('heuristic'));
    const path = [];
    for (let isNew = false; !isNew && isThisTurn();) {
      const key = world.informationKey(world.player);
      const usual = world.suggest(bots[world.player]);
      isNew = !tree.has(key);
      if (isNew) tree.set(key, makeNode(world, usual));
      const node = tree.get(key);
      const edge = select(node);
      path.push({ node, edge });
      // A bot remembers the plan behind its answer, so one that is overruled is replaced.
      if (edge.action !== usual) bots[world.player] = builtIn('heuristic');
      world.apply(edge.action);
    }
    if (isThisTurn()) world.play(bots, 1);
    const chances = players.map((_, seat) => winChance(world, seat));
    for (const { node, edge } of path) {
      node.visits++;
      edge.visits++;
      edge.total += chances[node.player];
    }
  }

  function search(situation, usual) {
    const firstSeed = situation.random.below(2 ** 30);
    const first = situation.sample(firstSeed);
    if (first.legalActions().length === 1) return usual;
    const root = { ...makeNode(first, usual), isRoot: true };
    const tree = new Map([[first.informationKey(first.player), root]]);
    const iterations = Math.min(MOST_ITERATIONS, ITERATIONS_AN_ACTION * root.edges.length);
    for (let count = 0; count < iterations; count++) {
      // The first visits of all actions share their worlds, so that the luck of the deal cancels.
      const world = situation.sample(firstSeed + Math.floor(count / root.edges.length));
      iterate(tree, world);
    }
    const tried = root.edges.filter(({ visits }) => visits > 0);
    tried.sort((one, other) => scoreOf(root, other) - scoreOf(root, one));
    return tried[0]?.action ?? usual;
  }

  return {
    decide(situation) {
      const usual = helper.decide(situation);
      const { kind, count, step, stackSize } = situation;
      const isQuiet = kind === 'priority' && stackSize === 0 && !BUSY_STEPS.includes(step);
      if (count === 1 || isQuiet || !SEARCHED.includes(kind)) return usual;
      const action = search(situation, usual);
      if (action !== usual) helper = builtIn('heuristic');
      return action;
    },
  };
}
