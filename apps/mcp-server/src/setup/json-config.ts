// JSON with comments and trailing commas, as editors allow it.
// The package's default entry does not survive bundling.
import {
  applyEdits,
  type Edit,
  findNodeAtLocation,
  type JSONPath,
  type JSONVisitor,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  visit,
} from 'jsonc-parser/lib/esm/main.js';
import { err, ok } from 'neverthrow';
import { type ConfigFormat, isTable, lineEndOf, SERVER_NAME } from './config-format.ts';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const parseJson: ConfigFormat['parse'] = (text) => {
  const errors: ParseError[] = [];
  const value = parse(text, errors, LENIENT);
  if (!errors[0]) {
    return ok(value === undefined ? {} : value);
  }
  const lines = text.slice(0, errors[0].offset).split('\n');
  return err({ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
};

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text, [], LENIENT);
  return root && findNodeAtLocation(root, path);
}

/** A new key goes first, since at the end it would come between the last one and its comment. */
function withValue(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: !indent.startsWith('\t'),
    tabSize: indent.length,
    eol: lineEndOf(text),
  };
  const options = { formattingOptions, getInsertionIndex: () => 0 };
  return applyEdits(text, modify(text, path, value, options));
}

/** An object that is already there is set key by key, so that the comments inside it stay. */
function withMerged(text: string, path: JSONPath, value: unknown): string {
  if (!isTable(value) || !nodeAt(text, path)) {
    return withValue(text, path, value);
  }
  let edited = text;
  for (const [key, part] of Object.entries(value)) {
    edited = withMerged(edited, [...path, key], part);
  }
  return edited;
}

/** Where the commas between an object's own properties are. */
function commasOf(text: string, { offset, length, children = [] }: Node): number[] {
  const isWithin = (at: number, node: Pick<Node, 'offset' | 'length'>): boolean =>
    at >= node.offset && at < node.offset + node.length;
  const commas: number[] = [];
  visit(text, { onSeparator: (sign, at) => void (sign === ',' && commas.push(at)) }, LENIENT);
  return commas.filter(
    (at) => isWithin(at, { offset, length }) && !children.some((child) => isWithin(at, child)),
  );
}

/**
 * Takes out the property and one comma. The library's own removal takes neighbouring comments too.
 */
function withoutProperty(text: string, path: JSONPath): string {
  const property = nodeAt(text, path)?.parent;
  if (!property?.parent) {
    return text;
  }
  const commas = commasOf(text, property.parent);
  const comma = commas.find((at) => at > property.offset) ?? commas.at(-1);
  const before = text.slice(0, property.offset);
  const after = text.slice(property.offset + property.length);
  const hasOwnLines = /^[ \t]*,?[ \t]*\r?\n/.test(after);
  const indent = hasOwnLines ? (/\r?\n[ \t]*$/.exec(before)?.[0].length ?? 0) : 0;
  return applyEdits(text, [
    { offset: property.offset - indent, length: property.length + indent, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
}

/** What a client reads beyond plain JSON. */
export interface Dialect {
  readonly comments: boolean;
  readonly trailingCommas: boolean;
}

/** A comment goes with the space before it, and with its line if it has that to itself. */
function withoutComments(text: string): string {
  const edits: Edit[] = [];
  const onComment = (start: number, length: number): void => {
    const offset = text.slice(0, start).trimEnd().length;
    edits.push({ offset, length: start + length - offset, content: '' });
  };
  visit(text, { onComment }, LENIENT);
  return applyEdits(text, edits);
}

function withoutTrailingCommas(text: string): string {
  const edits: Edit[] = [];
  let comma: number | undefined;
  const onValue = (): void => {
    comma = undefined;
  };
  const onEnd = (): void => {
    if (comma !== undefined) {
      edits.push({ offset: comma, length: 1, content: '' });
    }
    comma = undefined;
  };
  const visitor: JSONVisitor = {
    onSeparator(sign, at) {
      comma = sign === ',' ? at : undefined;
    },
    onLiteralValue: onValue,
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    onObjectEnd: onEnd,
    onArrayEnd: onEnd,
  };
  visit(text, visitor, LENIENT);
  return applyEdits(text, edits);
}

export function jsonConfig(serversKey: string, dialect: Dialect): ConfigFormat {
  const path = [serversKey, SERVER_NAME];
  return {
    serversKey,
    parse: parseJson,
    withValues(text, values) {
      const end = lineEndOf(text);
      const document = nodeAt(text, []) ? text : `${text.trim() && text + end}{}${end}`;
      return withMerged(document, path, values);
    },
    withoutEntry: (text) => withoutProperty(text, path),
    forClient(text) {
      const plainer = dialect.comments ? text : withoutComments(text);
      return dialect.trailingCommas ? plainer : withoutTrailingCommas(plainer);
    },
  };
}
