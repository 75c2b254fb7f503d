import { escapeUTF8 as escaped } from 'entities/escape';
import { CUES } from '../../protocol/findings.ts';
import type { CheckedFile, ReportedFinding } from '../checking/checkFile.ts';
import { type Complaint, fileSummary, notesOn, type Report, readable, runSummary } from './report.ts';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 80rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2rem 0 0; font-size: 1.15rem; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .5rem; border-bottom: 1px solid #8886; text-align: left; vertical-align: top; overflow-wrap: anywhere; }
th:first-child { width: 7rem; }
tr { break-inside: avoid; }
td p { margin: 0 0 .3rem; }
mark { padding: 0 .1em; background: #ffe08a; color: #000; }
small { opacity: .75; }
.problems { padding: .5rem 2rem; border-left: 4px solid #d33; background: #d331; }
`;

/** One file with no script and no outside resource, which its content security policy also forbids. */
export const htmlReport = (report: Report): string => `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Translationese report</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Translationese report</h1>
<p>${runSummary(report)} Findings are advice: most mark correct language that translations use more than native writers do.
A verdict describes style, and is no proof of origin.</p>
${report.complaints.length > 0 ? `<ul class="problems">${report.complaints.map(complaintItem).join('\n')}</ul>` : ''}
${report.files.map(fileSection).join('\n')}
</body>
</html>
`;

const complaintItem = ({ path, range, message }: Complaint): string =>
  `<li>${escaped(path)}${range ? `, line ${range.start.line + 1}` : ''}: ${escaped(message)}</li>`;

function fileSection(file: CheckedFile): string {
  const heading = `<h2>${escaped(file.path)}</h2>\n<p>${escaped(fileSummary(file))}</p>`;
  if (file.findings.length === 0) return heading;
  const bilingual = file.findings.some(({ source }) => source !== undefined);
  const columns = bilingual ? ['Segment', 'Source', 'Target', 'Finding'] : ['Segment', 'Text', 'Finding'];
  const rows = file.findings.map((finding) => {
    const { before, marked, after } = finding.target;
    const line = file.format === 'docx' ? '' : `<br><small>line ${finding.range.start.line + 1}</small>`;
    return `<tr><td>${escaped(finding.segmentId)}${line}</td>
${bilingual ? `<td lang="">${prose(finding.source ?? '')}</td>` : ''}
<td lang="${escaped(file.language ?? '')}">${prose(before)}<mark>${prose(marked)}</mark>${prose(after)}</td>
<td>${explanation(finding)}</td></tr>`;
  });
  const head = columns.map((column) => `<th scope="col">${column}</th>`).join('');
  return `${heading}\n<table><thead><tr>${head}</tr></thead><tbody>\n${rows.join('\n')}\n</tbody></table>`;
}

const prose = (text: string): string => escaped(readable(text));

function explanation(finding: ReportedFinding): string {
  const notes = notesOn(finding).map((note) => `<p><small>${escaped(note)}</small></p>`);
  return `<p><strong>${CUES[finding.cue]}.</strong> ${escaped(finding.message)}</p>${notes.join('')}`;
}
