import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import type * as z from 'zod/mini';
import { MAX_NESTING, MAX_PROBLEMS } from '../../formats/limits.ts';
import { InputError } from '../../text/inputError.ts';
import type { Span } from '../../text/span.ts';

export interface Fault {
  readonly message: string;
  readonly span: Span;
}

export interface CheckedJson<Value> {
  /** Without the parts at fault; absent where nothing is usable. */
  readonly value?: Value;
  readonly faults: readonly Fault[];
}

/** Reads a versioned file of JSON with comments. One bad setting is named and left out, and the others still apply. */
export function parseChecked<Value>(text: string, schema: z.ZodMiniType<Value>): CheckedJson<Value> {
  refuseDeepNesting(text);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const syntaxFaults = errors.slice(0, 1).map((error) => ({
    message: `Not valid JSON: ${printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()}.`,
    span: spanOf(error),
  }));
  if (!tree) return { faults: syntaxFaults };

  const data = getNodeValue(tree);
  const issues = issuesOf(data, schema);
  const faultOf = ({ path, complaint }: Issue) => ({
    message: `${nameOf(path)} ${complaint}.`,
    span: spanOf(nodeNear(tree, path)),
  });
  const otherVersion = issues.find(({ path }) => path[0] === 'version');
  if (otherVersion) return { faults: [faultOf(otherVersion)] };
  const faults =
    syntaxFaults.length > 0 ? syntaxFaults : [...repeatedKeys(tree), ...issues.slice(0, MAX_PROBLEMS).map(faultOf)];
  return { value: withoutFaults(data, schema), faults: faults.slice(0, MAX_PROBLEMS) };
}

/** The parser would run out of stack. */
function refuseDeepNesting(text: string): void {
  let depth = 0;
  const open = () => {
    if (++depth > MAX_NESTING) throw new InputError(`Its brackets nest over ${MAX_NESTING} deep.`);
  };
  const close = () => depth--;
  visit(text, { onArrayBegin: open, onObjectBegin: open, onArrayEnd: close, onObjectEnd: close });
}

interface Issue {
  readonly path: JSONPath;
  readonly complaint: string;
}

const TYPE_NAMES: Record<string, string> = { array: 'a list in [ ]', string: 'text in quotes', number: 'a number' };

function issuesOf(data: unknown, schema: z.ZodMiniType): Issue[] {
  const issues = schema.safeParse(data, { reportInput: true }).error?.issues ?? [];
  return issues.flatMap((issue) => {
    const path = issue.path as JSONPath;
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ path: [...path, key], complaint: 'is not a known name' }));
    }
    if (issue.input === undefined) return { path, complaint: 'is missing' };
    return { path, complaint: `must be ${expectation(issue)}, not ${JSON.stringify(issue.input).slice(0, 60)}` };
  });
}

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected] ?? 'an object in { }';
  if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value)).join(' or ');
  return issue.message;
}

/** Removing a part may leave its parent incomplete, hence the rounds. */
function withoutFaults<Value>(data: unknown, schema: z.ZodMiniType<Value>): Value | undefined {
  const paths = issuesOf(data, schema).map(({ path, complaint }) =>
    complaint === 'is missing' ? path.slice(0, -1) : path,
  );
  if (paths.length === 0) return schema.parse(data);
  if (paths.some((path) => path.length === 0)) return undefined;
  const faulty = new Set(paths.map(nameOf));
  const pruned = (value: unknown, at: JSONPath): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const kept = (Array.isArray(value) ? [...value.entries()] : Object.entries(value))
      .filter(([key]) => !faulty.has(nameOf([...at, key])))
      .map(([key, item]) => [key, pruned(item, [...at, key])]);
    return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  };
  return withoutFaults(pruned(data, []), schema);
}

function repeatedKeys(node: Node): Fault[] {
  const children = node.children ?? [];
  const seen = new Set<string>();
  const keys = node.type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const repeated = keys.filter((key) => seen.size === seen.add(key.value).size);
  return [
    ...repeated.map((key) => ({ message: `"${key.value}" is given twice; the last one counts.`, span: spanOf(key) })),
    ...children.flatMap(repeatedKeys),
  ];
}

function nameOf(path: JSONPath): string {
  const name = path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i > 0 ? `.${key}` : key)).join('');
  return path.length > 0 ? `"${name}"` : 'The file';
}

const nodeNear = (tree: Node, path: JSONPath): Node =>
  findNodeAtLocation(tree, [...path]) ?? nodeNear(tree, path.slice(0, -1));

const spanOf = ({ offset, length }: { offset: number; length: number }): Span => ({
  start: offset,
  end: offset + length,
});
