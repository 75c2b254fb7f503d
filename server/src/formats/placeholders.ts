import { type MappedText, replaceMapped } from '../text/mappedText.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import { BLOCK_TAGS, FORMAT_TAGS } from './htmlTags.ts';
import { BREAK, decodeEntity, ENTITY } from './prose.ts';

const TAG = /<\/?(?<tag>[a-zA-Z][\w:.-]{0,40}|\d{1,3})(?:\s(?:[^<>"']|"[^"<]*"|'[^'<]*'){0,500})?\/?>/;

const VARIABLES = [
  /<(?<code>code|kbd|samp|tt|var)\b[^<>]*>[^<]*<\/\k<code>>/,
  /\{\{[^{}]*\}\}\}?|\{%[^{}]*%\}/, // Mustache, Twig, Liquid
  /[$%#]?\{ ?\$?[\w.\uFFFC-]{0,60}(?: ?[,:![][^{}]{0,60})? ?\}/, // ICU, .NET, Python, Ruby, Fluent, shell
  /%\(\w+\)[-+#\d.]*[a-z]|%#@\w+@|%[a-zA-Z_]\w+%|\$[A-Z_]{2,}\$?/, // Python, Apple, Symfony, WebExtensions
  /(?<!\d)%(?:\d+\$)?[-+#]?\d{0,3}(?:\.\d+)?(?:ll?|[hz])?[sdifuxXeEgGcr@]|%L?\d+|%n\b/, // printf, Qt
  /(?::[a-z:]{1,20}:)?(?:``[^`]+``|`[^`\n]+`_{0,2})/, // reStructuredText, Markdown
  /(?<=^|\|)[[\]](?:-?\d+|-Inf), ?(?:\d+|\+?Inf|\*)[[\]]/, // Symfony's and Laravel's plural ranges
];

const MARKUP = new RegExp(
  [
    ...VARIABLES,
    TAG,
    /(?<url>https?:\/\/[^\s<>{}"]+)/,
    /(?<entity>(?!&amp;)ENTITY)/.source.replace('ENTITY', ENTITY.source),
    /(?<phrase>\{[\w^]{1,3}>|<[\w^]{1,3}\})/,
    /(?<escape>\\(?:n(?![a-z])|['"])|%%)/,
  ]
    .map((part) => (typeof part === 'string' ? part : part.source))
    .join('|'),
  'g',
);
const MAY_HOLD_MARKUP = /[<{%$&`\\\]]/;
const ESCAPES: Record<string, string> = { '\\n': BREAK, "\\'": "'", '\\"': '"', '%%': '%' };

/** Masks the variables and the escaped markup that software strings hold as plain text. */
export function maskPlaceholders(message: MappedText): MappedText {
  if (!MAY_HOLD_MARKUP.test(message.text)) return message;
  let closed: ReadonlySet<string> | undefined;
  return replaceMapped(message, MARKUP, ({ 0: markup, groups = {} }) => {
    if (groups.url) return markup;
    if (groups.entity) return decodeEntity(markup);
    if (groups.escape) return ESCAPES[markup];
    if (groups.phrase) return '';
    if (!groups.tag) return PLACEHOLDER;
    if (/^br$/i.test(groups.tag)) return BREAK;
    // A tag that is never closed is being talked about, and so takes a word's place.
    closed ??= new Set(message.text.match(/(?<=<\/)[\w:.-]+/g));
    if (!closed.has(groups.tag)) return PLACEHOLDER;
    return BLOCK_TAGS.has(groups.tag.toLowerCase()) ? BREAK : '';
  });
}

/** How the native code behind an inline tag reads, where the code shows it: as a break, or as nothing. */
export function readingOfCode(code: string): string | undefined {
  if (/^(?:\s|\\[nrt]|\\(?:par|line|tab)\b)+$/.test(code)) return BREAK;
  const tag = /^\s*<\/?(\w+)[^<]*$/.exec(code)?.[1].toLowerCase() ?? '';
  if (tag === 'br' || BLOCK_TAGS.has(tag)) return BREAK;
  return FORMAT_TAGS.has(tag) ? '' : undefined;
}
