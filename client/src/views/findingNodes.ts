import { ThemeColor, ThemeIcon, type TreeItem, TreeItemCollapsibleState, Uri } from 'vscode';
import { CUES, type CueName } from '../../../server/src/protocol/findings.ts';
import type { FileFindings, LocatedFinding, Range, Severity } from '../../../server/src/protocol/requests.ts';
import { capitalised, cappedProblem, counted, describeVerdict } from '../../../server/src/protocol/wording.ts';
import { pathOf } from '../navigation.ts';
import { joinFacts, number, PROBLEMS, verdictTitle } from '../wording.ts';

export type Level = 'cue' | 'file';

/** A row of the tree. Its menu's commands get it as their argument. */
export interface FindingsNode extends TreeItem {
  readonly children?: () => FindingsNode[];
  readonly uri?: string;
  readonly cue?: CueName;
  readonly finding?: LocatedFinding;
}

interface Entry {
  readonly file: FileFindings;
  readonly finding: LocatedFinding;
}

const SEVERITY_ICONS: Record<Severity, ThemeIcon> = {
  error: new ThemeIcon('error', new ThemeColor('problemsErrorIcon.foreground')),
  warning: new ThemeIcon('warning', new ThemeColor('problemsWarningIcon.foreground')),
  information: new ThemeIcon('info', new ThemeColor('problemsInfoIcon.foreground')),
  hint: new ThemeIcon('lightbulb'),
};
/** Above this many findings, groups start closed, so that the overview fits the side bar. */
const MOST_SHOWN_OPEN = 60;

/** The top rows: what kept text from being checked, then the findings, grouped level by level. */
export function findingNodes(files: readonly FileFindings[], levels: readonly Level[]): FindingsNode[] {
  const entries = files.flatMap((file) => file.findings.map((finding) => ({ file, finding })));
  const { Collapsed, Expanded } = TreeItemCollapsibleState;
  const collapsibleState = entries.length > MOST_SHOWN_OPEN ? Collapsed : Expanded;

  function nodes(members: readonly Entry[], [level, ...deeper]: readonly Level[], parent: string): FindingsNode[] {
    if (!level) return members.map((entry) => findingNode(entry, parent));
    const groups = Map.groupBy(members, ({ file, finding }) => (level === 'cue' ? finding.cue : file.uri));
    return [...groups]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([key, group]) => {
        const id = `${parent}/${key}`;
        const node = level === 'cue' ? cueNode(group) : fileNode(group);
        return { ...node, id, collapsibleState, children: () => nodes(group, deeper, id) };
      });
  }

  const problems = files.flatMap((file) => problemNodes(file, levels.includes('file')));
  const problemGroup: FindingsNode = {
    id: 'problems',
    label: 'Not fully checked',
    description: number(problems.length),
    iconPath: SEVERITY_ICONS.warning,
    collapsibleState: Collapsed,
    children: () => problems,
  };
  return [...(problems.length > 3 ? [problemGroup] : problems), ...nodes(entries, levels, levels.join())];
}

function cueNode(group: readonly Entry[]): FindingsNode {
  const { file, finding } = group[0];
  return {
    label: CUES[finding.cue],
    description: number(group.length),
    tooltip: `${CUES[finding.cue]}: ${counted(group.length, 'finding')}`,
    iconPath: new ThemeIcon('tag'),
    contextValue: 'cue',
    uri: file.uri,
    cue: finding.cue,
  };
}

function fileNode(group: readonly Entry[]): FindingsNode {
  const { uri, verdict } = group[0].file;
  return {
    label: pathOf(uri),
    description: joinFacts(number(group.length), verdict && verdictTitle(verdict)),
    tooltip: joinFacts(pathOf(uri), counted(group.length, 'finding'), verdict && capitalised(describeVerdict(verdict))),
    resourceUri: Uri.parse(uri),
    iconPath: ThemeIcon.File,
  };
}

const findingNode = ({ file: { uri }, finding }: Entry, parent: string): FindingsNode => ({
  id: `${parent}/${uri}:${finding.range.start.line}:${finding.range.start.character}`,
  label: finding.phrase,
  description: `line ${finding.range.start.line + 1}`,
  tooltip: finding.message,
  iconPath: SEVERITY_ICONS[finding.severity],
  command: open(uri, finding.range),
  contextValue: 'finding',
  uri,
  cue: finding.cue,
  finding,
});

const problemNodes = ({ uri, problems, findings, capped }: FileFindings, namesFile: boolean): FindingsNode[] =>
  (capped > 0 ? [cappedProblem(findings.length, capped, 'listed'), ...problems] : problems).map(
    ({ kind, message, range }) => ({
      label: PROBLEMS[kind],
      description: joinFacts(namesFile && pathOf(uri), range && `line ${range.start.line + 1}`, message),
      tooltip: message,
      iconPath: SEVERITY_ICONS.warning,
      command: open(uri, range),
    }),
  );

const open = (uri: string, range?: Range) => ({
  title: 'Go to the text',
  command: 'translationese.findings.open',
  arguments: [uri, range],
});
