// Writes translationese.vsix, with the README as the extension's page.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';

const PAGE = 'extension-page.md';
const { repository } = JSON.parse(readFileSync('package.json', 'utf8'));
const readme = readFileSync('README.md', 'utf8');

// That page shows only pictures and links on the web. vsce points them at the repository; without one they would be broken.
const withoutLocalLinks = (markdown) =>
  markdown.replace(/^!\[.*\]\((?!https:).*\)\n+/gm, '').replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');

writeFileSync(PAGE, repository ? readme : withoutLocalLinks(readme));
try {
  await createVSIX({
    packagePath: 'translationese.vsix',
    readmePath: PAGE,
    dependencies: false,
    allowMissingRepository: true,
  });
} finally {
  rmSync(PAGE);
}
