// Logic says what happened as a note: a code with plain values. A catalogue puts notes into words.

export type Language = 'en' | 'zh';

/** A note of any package, for one note that holds another. */
export interface AnyNote {
  readonly code: string;
}

export type Say<Note extends AnyNote = AnyNote> = (note: Note) => string;

/** One entry for each code. An entry puts a note inside its own into words with `say`. */
export type Catalogue<Note extends AnyNote> = {
  readonly [Code in Note['code']]: (note: Note & { readonly code: Code }, say: Say) => string;
};

export type Messages<Note extends AnyNote> = Readonly<Record<Language, Catalogue<Note>>>;

export function sayWith<Note extends AnyNote>(catalogue: Catalogue<Note>): Say<Note> {
  const entries: Readonly<Record<string, (note: never, say: Say) => string>> = catalogue;
  const say: Say = (note) => {
    const entry = entries[note.code];
    if (!entry) {
      throw new Error(`No catalogue has the message ${note.code}`);
    }
    // The entry for a code takes the note of that code, which the compiler cannot see here.
    return entry(note as never, say);
  };
  return say;
}

/** For English catalogues: "1 room", "3 rooms". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
