// What the driver's root entry exports, as the compiler of a program that imports it sees it.
import { join } from 'node:path';
import ts from 'typescript';
import type { Member, Surface } from './record.ts';

/** The types that a caller builds. The rest are given to it. */
const INPUT_TYPE = /(Options|Request|Start)$|^(Filters|Range)$/;

const PRIMITIVES: readonly [ts.TypeFlags, string][] = [
  [ts.TypeFlags.StringLike, 'string'],
  [ts.TypeFlags.NumberLike, 'number'],
  [ts.TypeFlags.BooleanLike, 'boolean'],
  [ts.TypeFlags.Null, 'null'],
];

function openRootEntry(root: string): { checker: ts.TypeChecker; entry: ts.Symbol } {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const importer = join(root, 'program.ts');
  const { resolvedModule } = ts.resolveModuleName('@ziroom/driver', importer, options, ts.sys);
  const file = resolvedModule?.resolvedFileName ?? '';
  const program = ts.createProgram([file], options);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const entry = source && checker.getSymbolAtLocation(source);
  if (!entry) {
    throw new Error(`@ziroom/driver has no root entry under ${root}`);
  }
  return { checker, entry };
}

function kindOf(type: ts.Type): string {
  const primitive = PRIMITIVES.find(([flags]) => type.flags & flags)?.[1];
  return primitive ?? (type.getCallSignatures().length > 0 ? 'function' : 'object');
}

function memberOf(name: string, type: ts.Type, optional: boolean): Member {
  const all = type.isUnion() ? type.types : [type];
  const parts = all.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
  const values = parts.filter((part) => part.isStringLiteral()).map(({ value }) => value);
  return {
    name,
    optional,
    type: [...new Set(parts.map(kindOf))].sort().join('|'),
    values: values.length > 0 ? values.sort() : undefined,
  };
}

/** Only for an object that is not a list, since the methods of strings and arrays are not ours. */
function propertiesOf(checker: ts.TypeChecker, type: ts.Type): ts.Symbol[] {
  const parts = type.isUnion() ? type.types : [type];
  const isOurs = parts.every((part) => kindOf(part) === 'object' && !checker.isArrayLikeType(part));
  return isOurs ? checker.getPropertiesOfType(type) : [];
}

function membersOf(checker: ts.TypeChecker, type: ts.Type): Member[] {
  return propertiesOf(checker, type).map((property) =>
    memberOf(
      checker.symbolToString(property),
      checker.getTypeOfSymbol(property),
      Boolean(property.flags & ts.SymbolFlags.Optional),
    ),
  );
}

/** A function's parameters by position, and the members of those that are objects. */
function parameters(checker: ts.TypeChecker, owner: string, callable: ts.Symbol): Surface {
  const [signature] = checker.getTypeOfSymbol(callable).getCallSignatures();
  const heading = `input library ${owner}${checker.symbolToString(callable)}()`;
  const positions: Member[] = [];
  const surface: Surface = new Map(signature ? [[heading, positions]] : []);
  for (const [index, parameter] of (signature?.parameters ?? []).entries()) {
    const name = `argument${index + 1}`;
    const type = checker.getNonNullableType(checker.getTypeOfSymbol(parameter));
    const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
    positions.push(memberOf(name, type, checker.isOptionalParameter(declaration)));
    const members = membersOf(checker, type);
    if (members.length > 0) {
      surface.set(`${heading}.${name}`, members);
    }
  }
  return surface;
}

function typeSurface(checker: ts.TypeChecker, name: string, type: ts.Type): Surface {
  // The members of Reply are neverthrow's.
  const members = name === 'Reply' ? [] : membersOf(checker, type);
  if (members.length === 0) {
    return new Map();
  }
  const methods = propertiesOf(checker, type).filter(() => !INPUT_TYPE.test(name));
  return new Map([
    [`${INPUT_TYPE.test(name) ? 'input' : 'output'} library ${name}`, members],
    ...methods.flatMap((method) => [...parameters(checker, `${name}.`, method)]),
  ]);
}

export function librarySurface(root: string): Surface {
  const { checker, entry } = openRootEntry(root);
  const values = checker.getPropertiesOfType(checker.getTypeOfSymbol(entry));
  const types = checker.getExportsOfModule(entry).flatMap((symbol) => {
    const isAlias = symbol.flags & ts.SymbolFlags.Alias;
    const target = isAlias ? checker.getAliasedSymbol(symbol) : symbol;
    const isType = target.flags & ts.SymbolFlags.Type;
    return isType ? [{ name: symbol.name, type: checker.getDeclaredTypeOfSymbol(target) }] : [];
  });
  return new Map([
    ['exported values', values.map(({ name }) => ({ name }))],
    ['exported types', types.map(({ name, type }) => memberOf(name, type, false))],
    ...values.flatMap((value) => [...parameters(checker, '', value)]),
    ...types.flatMap(({ name, type }) => [...typeSurface(checker, name, type)]),
  ]);
}
