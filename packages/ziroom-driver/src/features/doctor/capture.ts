import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { scrubPage } from '@ziroom/list-parser';
import type { Finding } from '../../api/doctor.ts';
import type { Tuning } from '../../support/settings.ts';

/** `manifest.json`: which address each saved file answered. Paths are relative to the folder. */
export interface Manifest {
  readonly city: string;
  readonly pages: { asked: string; url: string; status: number; kind: string; file: string }[];
  readonly sprites: { url: string; file: string }[];
}

export type CaptureHooks = Pick<Tuning, 'onPage' | 'onSprite'>;

/** Collects what the doctor sees. Headers are never kept, so neither are cookies. */
export class Capture {
  private readonly manifest: Manifest;
  private readonly files = new Map<string, string | Uint8Array>();

  constructor(
    city: string,
    private readonly home: string,
  ) {
    this.manifest = { city, pages: [], sprites: [] };
  }

  readonly hooks: CaptureHooks = {
    onPage: (asked, { url, status, html }, { kind }) => {
      const file = `pages/${String(this.manifest.pages.length + 1).padStart(2, '0')}-${kind}.html`;
      this.manifest.pages.push({ asked, url, status, kind, file });
      this.files.set(file, scrubPage(html));
    },
    onSprite: (url, bytes) => {
      const file = `sprites/${basename(new URL(url).pathname)
        .replace(/[^\w.-]|^\.|^$/g, '_')
        .slice(-100)}`;
      this.manifest.sprites.push({ url, file });
      this.files.set(file, bytes);
    },
  };

  async write(folder: string, findings: readonly Finding[]): Promise<void> {
    for (const part of ['pages', 'sprites']) {
      await mkdir(join(folder, part), { recursive: true });
    }
    for (const [file, content] of this.files) {
      await writeFile(join(folder, file), content);
    }
    const shared = findings.map((finding) => ({
      ...finding,
      reason: this.withoutHome(finding.reason),
    }));
    await writeFile(
      join(folder, 'manifest.json'),
      JSON.stringify({ findings: shared, ...this.manifest }, null, 2),
    );
  }

  /** A path such as the browser's may hold the user's name. */
  private withoutHome(text: string): string {
    return text.replaceAll(this.home + sep, `~${sep}`);
  }
}
