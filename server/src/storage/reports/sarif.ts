import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { name, version } from '../../../../package.json';
import { CUE_NAMES } from '../../analysis/project/settings.ts';
import { CUES, type Fix } from '../../protocol/findings.ts';
import type { Range } from '../../protocol/requests.ts';
import type { CheckedFile, ReportedFinding } from '../checking/checkFile.ts';
import { type Complaint, hasFailed, type Report } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note' };

export function sarifReport(report: Report): string {
  const { files, complaints } = report;
  const rules = CUE_NAMES.map((id) => ({
    id,
    shortDescription: { text: CUES[id] },
    defaultConfiguration: { level: 'note' },
  }));
  const run = {
    tool: { driver: { name, version, rules } },
    invocations: [
      { executionSuccessful: !hasFailed(report), toolExecutionNotifications: complaints.map(notification) },
    ],
    columnKind: 'utf16CodeUnits',
    newlineSequences: ['\r\n', '\n', '\r'],
    artifacts: files.map(({ path, language, words, verdict, skipped, ignored }) => ({
      location: artifactLocation(path),
      properties: { language, words, verdict, skipped, ignored },
    })),
    results: files.flatMap((file) => file.findings.map((finding) => result(file, finding))),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] })}\n`;
}

function result({ path, format }: CheckedFile, finding: ReportedFinding) {
  // The lines of a Word file's text are no places in the file.
  const hasLines = format !== 'docx';
  const place = hasLines ? { ...region(finding.range), snippet: { text: finding.text } } : undefined;
  return {
    ruleId: finding.cue,
    ruleIndex: CUE_NAMES.indexOf(finding.cue),
    level: LEVELS[finding.severity],
    message: message(finding.message),
    locations: [
      {
        physicalLocation: { artifactLocation: artifactLocation(path), region: place },
        logicalLocations: [{ name: finding.segmentId, kind: 'segment' }],
      },
    ],
    fixes: hasLines ? finding.fixes.map((each) => fix(path, each)) : [],
    properties: { evidence: finding.evidence },
  };
}

const fix = (path: string, { title, edits }: Fix) => ({
  description: message(title),
  artifactChanges: [
    {
      artifactLocation: artifactLocation(path),
      replacements: edits.map(({ start, end, text }) => ({
        deletedRegion: { charOffset: start, charLength: end - start },
        insertedContent: { text },
      })),
    },
  ],
});

const notification = ({ path, range, message: text, isHarmless }: Complaint) => ({
  level: isHarmless ? 'note' : 'error',
  message: message(text),
  locations: [{ physicalLocation: { artifactLocation: artifactLocation(path), region: range && region(range) } }],
});

const region = ({ start, end }: Range) => ({
  startLine: start.line + 1,
  startColumn: start.character + 1,
  endLine: end.line + 1,
  endColumn: end.character + 1,
});

const artifactLocation = (path: string) => ({
  uri: isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/'),
});

/** In SARIF's messages, braces hold arguments and square brackets hold links. */
const message = (text: string) => ({ text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') });
