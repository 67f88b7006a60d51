// Who may import whom. docs/architecture.md explains the layout that this enforces.

/** Each package may import only those after it. The fake site stands apart. */
const PURE_PACKAGES = ['view', 'analysis', 'list-parser', 'detail-parser', 'core'];

const DRIVER = '^packages/ziroom-driver/src';

const WEB_APP = '^apps/web/src/';

/** The types of the calls between the web app and its server. */
const WEB_API = `${WEB_APP}api/web-api\\.ts$`;

/** The driver's floors, top first. Folders on one floor do not import each other. */
const FLOORS = [
  ['features'],
  ['runtime'],
  ['inventory'],
  ['reading', 'store'],
  ['loading'],
  ['backends'],
  ['support'],
  ['api'],
  ['messages'],
];

/** What any feature may use of the floors that hold tabs. */
const WITHOUT_A_TAB = [
  `${DRIVER}/reading/(metro|places)/`,
  `${DRIVER}/loading/(block-policy|shared-file)\\.ts$`,
  // It draws our own page, in a browser of its own that reaches no site.
  `${DRIVER}/backends/playwright/draw-page\\.ts$`,
];

const anyOf = (names) => `(${names.join('|')})`;
const sourceOf = (names) => `^packages/${anyOf(names)}/src/`;
const library = (names) => `node_modules/${anyOf(names)}/`;
const ALL_PURE = sourceOf([...PURE_PACKAGES, 'fake-site']);

function forbid(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

const packageRules = PURE_PACKAGES.map((name, index) =>
  forbid(
    `${name}-imports-downward`,
    'A pure package imports only the packages below it.',
    { path: sourceOf([name]) },
    { path: '^(apps|packages|scripts)/', pathNot: sourceOf(PURE_PACKAGES.slice(index)) },
  ),
);

const floorRules = FLOORS.flatMap((floor, index) =>
  floor.map((folder) =>
    forbid(
      `${folder}-imports-downward`,
      'A floor of the driver imports only the floors below it.',
      { path: `${DRIVER}/${folder}/` },
      {
        path: `${DRIVER}/`,
        pathNot: `${DRIVER}/${anyOf([folder, ...FLOORS.slice(index + 1).flat()])}/`,
      },
    ),
  ),
);

module.exports = {
  forbidden: [
    ...packageRules,
    ...floorRules,
    forbid('no-cycles', 'No file imports itself by way of others.', {}, { circular: true }),
    forbid('resolves', 'Every import leads to a file.', {}, { couldNotResolve: true }),
    forbid(
      'features-stand-alone',
      'No feature imports another. What two need moves down a floor.',
      { path: `${DRIVER}/features/([^/]+)/` },
      { path: `${DRIVER}/features/`, pathNot: `${DRIVER}/features/$1/` },
    ),
    forbid(
      'only-session-and-doctor-hold-a-tab',
      'Every other feature asks the inventory for rooms, and loads nothing itself.',
      { path: `${DRIVER}/(features|runtime)/`, pathNot: `${DRIVER}/features/(session|doctor)/` },
      {
        path: [`${DRIVER}/(reading|loading|backends)/`, `${DRIVER}/inventory/tabs\\.ts$`],
        pathNot: WITHOUT_A_TAB,
      },
    ),
    forbid(
      'fake-site-stands-alone',
      'The fake site shares no code with the readers, or they would agree by construction.',
      { path: sourceOf(['fake-site']) },
      { path: '^(apps|packages|scripts)/', pathNot: sourceOf(['fake-site']) },
    ),
    forbid(
      'pure-packages-do-no-io',
      'No network, file, clock or browser below the driver.',
      { path: ALL_PURE },
      { dependencyTypes: ['core'], pathNot: '^(node:)?(zlib|querystring|crypto)$' },
    ),
    forbid(
      'entries-only',
      'Another package is reached through its entries.',
      { path: '^((?:apps|packages)/[^/]+)/src/' },
      {
        path: '^(apps|packages)/',
        pathNot: [
          '^$1/',
          '^packages/[^/]+/src/index\\.ts$',
          '^packages/detail-parser/src/html\\.ts$',
          `${DRIVER}/schemas\\.ts$`,
          WEB_API,
        ],
      },
    ),
    forbid(
      'web-app-imports-pure-code',
      'The web app runs in a browser, and reaches the library through the server.',
      { path: WEB_APP },
      {
        path: '^(apps|packages|scripts)/',
        pathNot: [WEB_APP, DRIVER, sourceOf(['view', 'analysis', 'detail-parser', 'core'])],
      },
    ),
    forbid(
      'web-app-knows-only-types-of-the-driver',
      'The driver needs Node.',
      { path: WEB_APP },
      { path: DRIVER, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'web-app-has-no-node',
      "A browser has none of Node's modules.",
      { path: WEB_APP },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'server-knows-only-types-of-the-web-app',
      'The server serves the bundle, and runs none of its code.',
      { path: '^apps/mcp-server/src/' },
      { path: WEB_APP, dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'markup-stays-in-the-parsers',
      'Only the parsers read markup. The backend in memory needs it to act out a click.',
      { pathNot: [sourceOf(['list-parser', 'detail-parser']), `${DRIVER}/backends/memory/`] },
      { path: '^packages/detail-parser/src/html\\.ts$' },
    ),
    forbid(
      'fake-site-is-a-backend',
      'The product reaches the fake site through its backend alone.',
      { pathNot: [sourceOf(['fake-site']), `${DRIVER}/(backends/memory/|fake\\.ts$)`] },
      { path: sourceOf(['fake-site']) },
    ),
    forbid(
      'driver-knows-no-server',
      'The driver is a library.',
      { path: '^packages/' },
      { path: '^apps/' },
    ),
    forbid(
      'playwright-in-its-backend',
      'Only its backend drives the browser.',
      { pathNot: `${DRIVER}/backends/playwright/` },
      { path: library(['playwright']), dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'sqlite-in-one-file',
      'Only one file loads SQLite.',
      { pathNot: `${DRIVER}/support/sqlite-connection\\.ts$` },
      { path: library(['libsql']) },
    ),
    forbid(
      'sdk-at-the-edge',
      'Only mcp/ and http/ know the MCP SDK.',
      { pathNot: '^apps/mcp-server/src/(mcp|http)/' },
      { path: library(['@modelcontextprotocol']) },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
