import { escapeUTF8 as escaped } from 'entities/escape';
import type { Column, StudyResult, Table } from '../../protocol/study.ts';
import { cellText, describeRun } from '../../protocol/studyWording.ts';

const STYLE = `
html { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2.5rem 0 0; }
svg { display: block; max-width: 100%; height: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; }
th, td { padding: .2rem .6rem; border-bottom: 1px solid #8884; text-align: left; }
th { vertical-align: bottom; }
.figure { font-variant-numeric: tabular-nums; text-align: right; }
td.figure, td:first-child { white-space: nowrap; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
.scroller { overflow-x: auto; }
.warning { padding: .5rem 1rem; border-left: 4px solid #d90; background: #d901; }
`;

/** One file that needs no other, and has no script. */
export const htmlOf = (result: StudyResult): string => `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Corpus study</title>
<style>${STYLE}</style>
<h1>Corpus study</h1>
<p>${escaped(describeRun(result))}</p>
<nav>${result.tables.map(({ id, title }) => `<a href="#${id}">${escaped(title)}</a>`).join('\n')}</nav>
${result.warnings.map((warning) => `<p class="warning">${escaped(warning)}</p>`).join('\n')}
${result.tables.map(sectionOf).join('\n')}
<h2>The study file</h2>
<p>Saved where its paths start from, it runs again with <code>translationese study run FILE</code>.</p>
<pre>${escaped(JSON.stringify(result.study, null, 2))}</pre>
</html>
`;

function sectionOf({ id, title, method, columns, rows, charts = [] }: Table): string {
  const line = (tag: string, textOf: (column: Column) => string) => {
    const cell = (column: Column) =>
      `<${tag}${column.digits === undefined ? '' : ' class="figure"'}>${escaped(textOf(column))}</${tag}>`;
    return `<tr>${columns.map(cell).join('')}</tr>`;
  };
  return `<h2 id="${id}">${escaped(title)}</h2>
<p>${escaped(method)}</p>
${charts.join('\n')}
<div class="scroller"><table>
${line('th', (column) => column.title)}
${rows.map((row) => line('td', (column) => cellText(row, column))).join('\n')}
</table></div>`;
}
