import type { Comparison } from '../../alignment/dictionaries/comparison.ts';
import { missingTable, overlapTable } from '../../alignment/dictionaries/tables.ts';
import type { Table } from '../../protocol/alignment.ts';
import { table } from '../tables.ts';

export const linesOf = ({ headings, rows }: Table): string[] => table(headings, rows);

export const comparisonTables = (comparison: Comparison, names: readonly [string, string]): string[] =>
  [overlapTable(comparison, names), missingTable(comparison, names)]
    .filter(({ rows }) => rows.length > 0)
    .flatMap(linesOf);
