import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

/** A folder imports only from those after it. */
const LAYERS = [
  'app',
  'embed',
  'cli',
  'decks',
  'components',
  'labs',
  'demos',
  'servers',
  'mocks',
  'lib/exercise',
  'lib/diagnose',
  'lib/sim',
  'lib/trace',
  'lib/protocol',
];
const TESTS = ['**/*.test.ts', 'e2e/**', 'test/**'];

const REACT = { regex: '^(react|react-dom|framer-motion)(/|$)', message: 'Only app/ and components/ draw.' };
const NEXT = { regex: '^next(/|$)', message: 'Only app/ may depend on Next.' };
const NODE = { regex: '^node:', message: 'This code runs in browsers too.' };
const MSW = { regex: '^msw(/|$)', message: 'MSW stays in mocks/.' };

const folder = (name, message) => ({
  regex: `^(@/|(\\.\\./)+)(lib/)?${name.replace('lib/', '')}(/|$)`,
  message,
});

const ALSO_BANNED = {
  app: [],
  embed: [NEXT, NODE],
  cli: [NEXT, REACT],
  decks: [NEXT, REACT],
  components: [
    NEXT,
    NODE,
    MSW,
    folder('(demos|labs)', 'A component is given a demo or lab; it never imports one.'),
  ],
  mocks: [NEXT, NODE, REACT],
};

const layerRules = LAYERS.map((layer, index) => ({
  files: [`${layer}/**`],
  // The projects that learners download run under Node.
  ignores: [...TESTS, 'labs/projects/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...[...LAYERS.slice(0, index), 'test', 'e2e', 'bench', 'conformance'].map((above) =>
            folder(above, `${layer}/ may not import from ${above}/.`),
          ),
          ...(ALSO_BANNED[layer] ?? [NEXT, NODE, REACT, MSW]),
        ],
      },
    ],
  },
}));

export default ts.config(
  {
    ignores: ['.next', 'out', 'dist', 'public', 'cache', 'demos/generated', 'test-results', 'next-env.d.ts'],
  },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.tsx', 'components/**'], ...hooks.configs.flat.recommended },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['examples/**'],
    languageOptions: {
      globals: {
        AbortSignal: 'readonly',
        performance: 'readonly',
        setTimeout: 'readonly',
        clearTimeout: 'readonly',
        setInterval: 'readonly',
        fetch: 'readonly',
      },
    },
  },
  // Tests run every snippet and lab file, and they use many of the web's globals.
  { files: ['examples/snippets/**', 'labs/**/*.js'], rules: { 'no-undef': 'off' } },
  // A lab's starting code has names ready for the learner to use.
  { files: ['labs/*/start/**'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...layerRules,
  {
    // A run repeats byte for byte only if all its time and chance come from the simulation.
    files: ['lib/**', 'demos/**', 'servers/**', 'mocks/**'],
    ignores: [...TESTS, 'mocks/real-world.ts', 'demos/mcp-apps/app/in-frame.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'process',
        'fetch',
        'setTimeout',
        'setInterval',
        'Date',
        'performance',
        'crypto',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
