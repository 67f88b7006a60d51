// Codex's TOML. No library edits it in place, so the text is cut into statements, and the parser
// says what each one sets.
import { isDeepStrictEqual } from 'node:util';
import { err, ok } from 'neverthrow';
import { parse, stringify, type TomlError } from 'smol-toml';
import { type ConfigFormat, isTable, lineEndOf, SERVER_NAME, type Table } from './config-format.ts';

const SERVERS = 'mcp_servers';

interface Statement {
  /** With its line ends. */
  readonly text: string;
  readonly isHeader: boolean;
  /** What it adds to our entry. Absent if it is no part of it. */
  readonly sets?: Table;
}

const parseToml: ConfigFormat['parse'] = (text) => {
  try {
    return ok(parse(text, { integersAsBigInt: 'asNeeded' }));
  } catch (error) {
    const { line, column } = error as TomlError;
    return err({ line, column });
  }
};

function entryIn(text: string): Table | undefined {
  const settings = parseToml(text).unwrapOr({}) as Record<string, Table | undefined>;
  const entry = settings[SERVERS]?.[SERVER_NAME];
  return isTable(entry) ? entry : undefined;
}

/** A statement ends at the first line end where it parses. Comments and blank lines set nothing. */
function statementsOf(document: string): Statement[] {
  const statements: Statement[] = [];
  let header = '';
  let text = '';
  for (const line of document.split(/(?<=\n)/)) {
    text += line;
    if (parseToml(text).isErr()) {
      continue;
    }
    const isHeader = text.trimStart().startsWith('[');
    const isBlank = /^\s*(#|$)/.test(text);
    header = isHeader ? text : header;
    const sets = isBlank ? undefined : entryIn(isHeader ? header : header + text);
    statements.push({ text, isHeader, sets });
    text = '';
  }
  return statements;
}

/** A `#` starts a comment if the statement means the same without the rest of that line. */
function commentsIn({ text }: Statement): string {
  const comments = new Map<number, string>();
  for (const { index } of text.matchAll(/#/g)) {
    const end = index + text.slice(index).search(/\r?\n|$/);
    const without = parseToml(text.slice(0, index) + text.slice(end));
    if (!comments.has(end) && isDeepStrictEqual(without, parseToml(text))) {
      comments.set(end, text.slice(index, end) + lineEndOf(text));
    }
  }
  return [...comments.values()].join('');
}

/** Comments on a line of their own stay, since one may be about what follows. */
function withoutEntry(document: string): string {
  const kept = statementsOf(document).map((statement) =>
    statement.sets ? commentsIn(statement) : statement.text,
  );
  return kept
    .join('')
    .replace(/(\r?\n)\s*$/, '$1')
    .trimStart();
}

function withValues(document: string, values: Table): string {
  const end = lineEndOf(document);
  const toText = (table: Table): string => stringify(table).trim().replaceAll('\n', end) + end;
  const statements = statementsOf(document.replace(/(?<=[^\n])$/, end));
  const header = statements.find(
    ({ isHeader, sets }) => isHeader && sets && Object.keys(sets).length === 0,
  );
  if (!header) {
    // There is no entry, or one that is written inline or with dotted keys.
    const entry = entryIn(document);
    const others = entry ? withoutEntry(document) : statements.map(({ text }) => text).join('');
    const table = toText({ [SERVERS]: { [SERVER_NAME]: { ...entry, ...values } } });
    return others.trim() ? others + end + table : table;
  }
  const rewritten = statements.map((statement) => {
    const isReplaced = Object.keys(statement.sets ?? {}).some((key) => key in values);
    const text = isReplaced ? commentsIn(statement) : statement.text;
    return statement === header ? text + toText(values) : text;
  });
  return rewritten.join('');
}

export const TOML_CONFIG: ConfigFormat = {
  serversKey: SERVERS,
  parse: parseToml,
  withValues,
  withoutEntry,
  forClient: (text) => text,
};
