import { build } from 'esbuild';

const shared = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning' };

await build({
  ...shared,
  entryPoints: {
    extension: 'client/src/extension.ts',
    cli: 'server/src/cli/main.ts',
    worker: 'server/src/storage/worker.ts',
  },
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // fdir, under tinyglobby, passes this to createRequire, which also takes a path.
  define: { 'import.meta.url': '__filename' },
  external: ['vscode', 'translationese/package.json'],
});

await build({
  ...shared,
  entryPoints: ['client/src/webview/**/main.ts'],
  outbase: 'client/src',
  platform: 'browser',
  target: 'chrome134',
});
