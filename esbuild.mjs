import { build } from 'esbuild';
import { writeNotices } from './packaging/notices.mjs';

const shared = { bundle: true, minify: true, metafile: true, outdir: 'dist', logLevel: 'warning' };

// Parsing eld's tables would cost every start 50 MB, and they are seldom needed, so they get a bundle of their own.
const eldApart = {
  name: 'eld-apart',
  setup: (bundle) =>
    bundle.onResolve({ filter: /\/eld\// }, ({ kind }) =>
      kind === 'require-call' ? { path: './eld.js', external: true } : undefined,
    ),
};

const programs = await build({
  ...shared,
  plugins: [eldApart],
  entryPoints: {
    eld: 'node_modules/eld/src/entries/static.extrasmall.js',
    extension: 'client/src/extension.ts',
    cli: 'server/src/cli/launcher.ts',
    program: 'server/src/cli/main.ts',
    worker: 'server/src/storage/workers/worker.ts',
  },
  platform: 'node',
  // Not 26: the extension and its server run on VS Code's own Node.js.
  target: 'node22',
  mainFields: ['module', 'main'],
  // fdir, under tinyglobby, passes this to createRequire, which also takes a path.
  define: { 'import.meta.url': '__filename' },
  external: ['vscode', 'translationese/package.json', './program.js', './worker.js'],
});

const pages = await build({
  ...shared,
  entryPoints: ['client/src/webview/**/main.ts'],
  outbase: 'client/src',
  platform: 'browser',
  target: 'chrome134',
});

writeNotices('dist/third-party-notices.txt', [programs, pages]);
