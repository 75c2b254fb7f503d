import type { LocatedReport } from '../../../../server/src/protocol/report.ts';
import type { ConfigurationError } from '../../../../server/src/protocol/requests.ts';
import { counted, describeSkipped } from '../../../../server/src/protocol/wording.ts';
import type { ReportAction, ReportState } from '../../panels/reportMessages.ts';
import { describeText, joinFacts, number, PROBLEMS } from '../../wording.ts';
import { button, type Child, element } from '../dom.ts';
import { runPage, type Send } from '../page.ts';
import { cueRates, underusedItems } from './rates.ts';
import { sentenceScores } from './sentences.ts';
import { drivers, verdictCard } from './verdict.ts';

const PROBLEMS_LISTED = 20;

runPage<ReportState, ReportAction>((state, send) => {
  const errors = state.configurationErrors.map((error) => configurationNotice(error, send));
  if ('whyNoReport' in state) return [...errors, element('p', { class: 'empty' }, state.whyNoReport)];

  const { fileName, report } = state;
  const { verdict } = report;
  return [
    header(fileName, report, send),
    ...errors,
    ...problemNotices(report, send),
    verdict && verdictCard(verdict),
    verdict && verdict.label !== 'too-short' && drivers(report.drivers),
    sentenceScores(report, send),
    cueRates(report, send),
    underusedItems(report.underused),
  ];
});

const header = (fileName: string, report: LocatedReport, send: Send<ReportAction>): HTMLElement =>
  element(
    'header',
    {},
    element(
      'div',
      { class: 'title' },
      element('h1', {}, fileName),
      link('Export…', () => send({ type: 'exportFindings' })),
    ),
    element(
      'p',
      { class: 'muted' },
      joinFacts(describeText(report), report.verdict && counted(report.findings, 'finding')),
    ),
    element('p', { class: 'muted' }, describeSkipped(report.skipped)),
  );

function problemNotices({ uri, problems }: LocatedReport, send: Send<ReportAction>): Child[] {
  const listed = problems.slice(0, PROBLEMS_LISTED).map(({ kind, message, range }) => {
    const remedy = kind.endsWith('language')
      ? link('Set the language', () => send({ type: 'setLanguage' }))
      : range && link(`Go to line ${range.start.line + 1}`, () => send({ type: 'reveal', uri, range }));
    return notice(PROBLEMS[kind], message, remedy);
  });
  const unlisted = problems.length - listed.length;
  return [...listed, unlisted > 0 && element('p', { class: 'muted' }, `The side bar lists ${number(unlisted)} more.`)];
}

const configurationNotice = ({ message, uri, range }: ConfigurationError, send: Send<ReportAction>): HTMLElement =>
  notice(
    'Bad configuration',
    message,
    link('Open the file', () => send({ type: 'reveal', uri, range })),
  );

const notice = (title: string, message: string, remedy: Child): HTMLElement =>
  element('p', { class: 'notice' }, element('strong', {}, `${title}. `), message, ' ', remedy);

const link = (title: string, onClick: () => void): HTMLElement => button({ class: 'link' }, onClick, title);
