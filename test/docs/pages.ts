import { readdirSync, readFileSync } from 'node:fs';

const FENCED = /^```.*\n([\s\S]*?)^```$/gm;

export function pageAt(path) {
  const text = readFileSync(path, 'utf8');
  const prose = text.replace(FENCED, '');
  const blocks = [...text.matchAll(FENCED)].map(([, block]) => block.replaceAll('\\\n', ''));
  return {
    path,
    prose,
    lines: blocks.flatMap((block) => block.split('\n')),
    spans: [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span),
  };
}

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map(pageAt);
