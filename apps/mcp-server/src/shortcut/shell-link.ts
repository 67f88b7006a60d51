// A .lnk file, in Microsoft's format MS-SHLLINK. The libraries for it go through Windows Script
// Host, which is being retired, and whose shortcuts cannot hold Chinese on an English Windows.

export interface ShellLink {
  /** A full path in ASCII, with a drive. */
  readonly program: string;
  readonly arguments: string;
  readonly comment: string;
  readonly icon: { readonly file: string; readonly index: number };
}

const HEADER_BYTES = 0x4c;
const LINK_CLASS = '0114020000000000c000000000000046';
const MY_COMPUTER = '1f50e04fd020ea3a6910a2d808002b30309d';
const FLAGS = { idList: 0x1, name: 0x4, arguments: 0x20, icon: 0x40, unicode: 0x80, target: 0x200 };
const SHOW_NORMAL = 1;
const ITEM_KINDS = { drive: 0x2f, folder: 0x31, file: 0x32 };
const FOLDER_ATTRIBUTE = 0x10;
const TARGET_BLOCK = { bytes: 0x314, signature: 0xa0000001, ansiAt: 8, unicodeAt: 268 };

function uint16(value: number): Buffer {
  const bytes = Buffer.alloc(2);
  bytes.writeUInt16LE(value);
  return bytes;
}

function header({ icon }: ShellLink): Buffer {
  const bytes = Buffer.alloc(HEADER_BYTES);
  bytes.writeUInt32LE(HEADER_BYTES, 0);
  bytes.write(LINK_CLASS, 4, 'hex');
  bytes.writeUInt32LE(
    Object.values(FLAGS).reduce((all, flag) => all | flag),
    20,
  );
  bytes.writeInt32LE(icon.index, 56);
  bytes.writeUInt32LE(SHOW_NORMAL, 60);
  return bytes;
}

function driveItem(drive: string): Buffer {
  const bytes = Buffer.alloc(23);
  bytes.writeUInt8(ITEM_KINDS.drive);
  bytes.write(`${drive}\\`, 1, 'ascii');
  return bytes;
}

/** Its size and time are left at zero. The name ends in a zero byte, and at an even length. */
function fileItem(name: string, kind: 'folder' | 'file'): Buffer {
  const bytes = Buffer.alloc(12 + name.length + 2 - (name.length % 2));
  bytes.writeUInt8(ITEM_KINDS[kind]);
  bytes.writeUInt16LE(kind === 'folder' ? FOLDER_ATTRIBUTE : 0, 10);
  bytes.write(name, 12, 'ascii');
  return bytes;
}

/** The path as Explorer walks it, from "This PC" down. */
function idList(program: string): Buffer {
  const [drive = '', ...names] = program.split('\\');
  const items = [
    Buffer.from(MY_COMPUTER, 'hex'),
    driveItem(drive),
    ...names.map((name, index) => fileItem(name, index < names.length - 1 ? 'folder' : 'file')),
  ];
  const list = Buffer.concat([
    ...items.flatMap((item) => [uint16(item.length + 2), item]),
    uint16(0),
  ]);
  return Buffer.concat([uint16(list.length), list]);
}

function counted(text: string): Buffer {
  return Buffer.concat([uint16(text.length), Buffer.from(text, 'utf16le')]);
}

/** The path as text, in the format's EnvironmentVariableDataBlock. */
function targetBlock(program: string): Buffer {
  const bytes = Buffer.alloc(TARGET_BLOCK.bytes);
  bytes.writeUInt32LE(TARGET_BLOCK.bytes, 0);
  bytes.writeUInt32LE(TARGET_BLOCK.signature, 4);
  bytes.write(program, TARGET_BLOCK.ansiAt, 'ascii');
  bytes.write(program, TARGET_BLOCK.unicodeAt, 'utf16le');
  return bytes;
}

export function shellLinkBytes(link: ShellLink): Buffer {
  const texts = [link.comment, link.arguments, link.icon.file].map(counted);
  const end = Buffer.alloc(4);
  return Buffer.concat([
    header(link),
    idList(link.program),
    ...texts,
    targetBlock(link.program),
    end,
  ]);
}
