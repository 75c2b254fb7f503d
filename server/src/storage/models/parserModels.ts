import { existsSync } from 'node:fs';
import { createParser, type Parser, type ParserModel } from '../../grammar/parsing/parser.ts';
import { InputError } from '../../text/inputError.ts';
import { bundledPath } from './bundled.ts';
import { bundledLanguages, loadTagger } from './grammarModels.ts';
import { type ModelFormat, readModel } from './modelFile.ts';

export const PARSER_FORMAT: ModelFormat = { kind: 'parser', version: 1 };

export const parserPath = (code: string): string => bundledPath('server', 'models', `${code}.parser.model`);

const parsers = new Map<string, Parser>();

/** Throws an InputError for a language that has no parser. */
export function loadParser(code: string): Parser {
  let parser = parsers.get(code);
  if (!parser) {
    const parsed = bundledLanguages().filter((language) => existsSync(parserPath(language)));
    if (!parsed.includes(code)) {
      throw new InputError(`There is no parser for "${code}". The languages that have one are ${parsed.join(', ')}.`);
    }
    parser = createParser(readModel<ParserModel>(parserPath(code), PARSER_FORMAT), loadTagger(code).tags);
    parsers.set(code, parser);
  }
  return parser;
}
