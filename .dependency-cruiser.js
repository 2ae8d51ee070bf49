/** From the top down. A folder may import from its own layer and from those below it. */
const LAYERS = [
  ['cli', 'serve'],
  ['online'],
  ['report', 'table'],
  ['sim', 'env', 'proof'],
  ['bots', 'mods'],
  ['cards', 'decks'],
  ['oracle'],
  ['engine'],
  ['rules'],
  ['state'],
  ['model'],
];

const within = (folders) => `^src/(${folders.join('|')})/`;

const layering = LAYERS.map((folders, index) => ({
  name: `${folders.join('-')}-imports-point-down`,
  severity: 'error',
  from: { path: within(folders) },
  // Only the front ends may go through the package's entry point.
  to: { path: '^src/', pathNot: index === 0 ? '^src/' : within(LAYERS.slice(index).flat()) },
}));

export default {
  forbidden: [
    ...layering,
    {
      name: 'oracle-imports-only-model',
      severity: 'error',
      from: { path: within(['oracle']) },
      to: { path: '^src/', pathNot: within(['oracle', 'model']) },
    },
    {
      name: 'bots-see-only-views',
      severity: 'error',
      from: { path: within(['bots']) },
      to: {
        // The data folder tells how rare a card is.
        path: '^(src|data)/',
        pathNot: [
          within(['bots', 'model']),
          '^src/state/(lists|random)\\.ts$',
          '^src/engine/(bot|seat/queries|seat/staging)\\.ts$',
        ],
      },
    },
    {
      name: 'search-uses-only-the-public-interface',
      severity: 'error',
      from: { path: '^src/bots/search/' },
      to: { path: '^src/(bots/heuristic|engine/seat)/' },
    },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: within(LAYERS.flat()) },
    },
    {
      name: 'cards-decks-and-proofs-run-in-a-browser',
      severity: 'error',
      from: { path: within(['cards', 'decks', 'proof', 'table']), pathNot: '^src/cards/node/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'replays-run-in-a-browser',
      severity: 'error',
      from: { path: '^src/sim/replay/index\\.ts$' },
      to: { path: '^(node:)?(fs|path|crypto|os|url|worker_threads)(/|$)', reachable: true },
    },
    {
      name: 'source-needs-no-development-code',
      severity: 'error',
      from: { path: '^src/' },
      to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'the-page-holds-no-rules',
      severity: 'error',
      from: { path: '^web/', pathNot: '^web/worker\\.ts$' },
      to: { path: '^(src/|web/worker\\.ts$)', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'the-site-knows-only-the-table',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/', pathNot: within(['table']) },
    },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
