// `-o x.html`, `-o x.png` and `--open`: a command's result as a page.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firstLine } from '@ziroom/core';
import type { ListingsPage, Reply, ZiroomError } from '@ziroom/driver';
import { type Command, Option } from 'commander';
import { okAsync, type Result, ResultAsync } from 'neverthrow';
import { refusal } from '../errors.ts';
import { EXIT } from '../exit-codes.ts';
import type { ToolContext } from '../tools/tool.ts';
import { failureLine } from './failure-line.ts';
import { HELP } from './help.ts';
import { openInApplication } from './open.ts';
import type { OutputFlags, Printout } from './output.ts';
import { extensionOf, PAGE_EXTENSIONS } from './output-file.ts';
import { runCommand } from './runner.ts';
import { type Remark, say } from './terminal.ts';

export interface PageFlags extends OutputFlags {
  readonly open?: boolean;
  readonly includeNotes?: boolean;
}

/** What a command has made. Without `html` there was nothing to show, and no file is written. */
export interface MadePage extends Pick<Printout, 'notes' | 'code'> {
  readonly html?: string;
}

function namesPage({ output }: OutputFlags): boolean {
  return PAGE_EXTENSIONS.includes(extensionOf(output));
}

export function wantsPage(flags: PageFlags): boolean {
  return Boolean(flags.open) || namesPage(flags);
}

export function withOpenFlag(command: Command): Command {
  return command
    .addOption(new Option('--open', HELP.output.open).conflicts(['json', 'csv']))
    .hook('preAction', () => {
      const flags: PageFlags = command.opts();
      if (flags.open && flags.output && !namesPage(flags)) {
        command.error(say({ code: 'open_needs_page' }));
      }
    });
}

export function withNotesFlag(command: Command): Command {
  return command.option('--include-notes', HELP.output.includeNotes).hook('preAction', () => {
    const flags: PageFlags = command.opts();
    if (flags.includeNotes && !wantsPage(flags)) {
      command.error(say({ code: 'flag_needs_page', flag: '--include-notes' }));
    }
  });
}

/** `earlier` is what the search or the refresh before it had to say. */
export function toMadePage(page: ListingsPage, earlier: MadePage = {}): MadePage {
  const { html, summary, failures, warnings, notice } = page;
  const notes = [...(earlier.notes ?? []), notice, ...failures.map(failureLine), ...warnings];
  return {
    html,
    notes: [...new Set([...notes, summary])],
    code: failures.length > 0 ? EXIT.partial : earlier.code,
  };
}

function writeOutput(path: string, content: string | Uint8Array): Reply<string> {
  const toFailure = (error: unknown): ZiroomError =>
    refusal({ code: 'path_not_written', file: path, reason: firstLine(error) }, say);
  return ResultAsync.fromPromise(writeFile(path, content), toFailure).map(() => resolve(path));
}

/** x.png, x-2.png and so on, for an `index` from 0. */
function picturePath(path: string, index: number): string {
  const extension = extname(path);
  return index === 0 ? path : `${path.slice(0, -extension.length)}-${index + 1}${extension}`;
}

/** The text is the first path. A later picture of an earlier run is named, and left alone. */
function writePictures(path: string, pictures: readonly Uint8Array[]): Reply<Printout> {
  const writing = pictures.map((bytes, index) => writeOutput(picturePath(path, index), bytes));
  const next = resolve(picturePath(path, pictures.length));
  return ResultAsync.combine(writing).map((files) => {
    const notes: Remark[] = [
      files.length > 1 ? { code: 'pictures_written', files } : undefined,
      existsSync(next) ? { code: 'picture_left_over', file: next } : undefined,
    ];
    return { text: resolve(path), notes };
  });
}

/** With no browser to draw it, the page goes to the data folder in the pictures' place. */
async function drawToFiles(
  path: string,
  html: string,
  { ziroom, signal }: ToolContext,
): Promise<Result<Printout, ZiroomError>> {
  const pictures = await ziroom.drawPages(html, { signal });
  if (pictures.isOk()) {
    return writePictures(path, pictures.value);
  }
  const notes: Remark[] = [failureLine(pictures.error), { code: 'page_in_place_of_picture' }];
  return ziroom.savePage(html).map(({ file }) => ({ text: file, notes, code: EXIT.partial }));
}

/** The view's text is the file's path. */
function writePage(html: string, flags: PageFlags, context: ToolContext): Reply<Printout> {
  if (!flags.output) {
    return context.ziroom.savePage(html).map(({ file }) => ({ text: file }));
  }
  if (extensionOf(flags.output) === '.png') {
    return new ResultAsync(drawToFiles(flags.output, html, context));
  }
  return writeOutput(flags.output, html).map((text) => ({ text }));
}

function deliver(
  { html, ...made }: MadePage,
  flags: PageFlags,
  context: ToolContext,
): Reply<Printout> {
  if (!html) {
    return okAsync({ ...made, text: '' });
  }
  return writePage(html, flags, context).map(async (written) => {
    const isShut = flags.open && !(await openInApplication(pathToFileURL(written.text).href));
    const notes: Remark[] = [
      ...(made.notes ?? []),
      ...(written.notes ?? []),
      isShut ? { code: 'file_not_opened' } : undefined,
    ];
    return { text: written.text, notes, code: written.code ?? made.code };
  });
}

/** Writes the page, prints its path, and ends the process. */
export function runPageCommand(
  flags: PageFlags,
  make: (context: ToolContext) => Reply<MadePage>,
): Promise<never> {
  return runCommand(
    { quiet: flags.quiet },
    {
      call: (context) => make(context).andThen((made) => deliver(made, flags, context)),
      view: (view) => view,
    },
  );
}
