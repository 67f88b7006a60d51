import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Field } from '../shell/index.ts';
import { readStored, writeStored } from '../shell/storage.ts';
import { type MarkableRoom, markingOf } from '../state/marks.ts';
import { changeMark } from './mark-actions.ts';
import { roomKey } from './room-path.ts';

const LONGEST_NOTE = 2000;

function readDraft(key: string): string | undefined {
  const draft = readStored('browser', key);
  return typeof draft === 'string' ? draft : undefined;
}

/** What is typed stays in this browser as a draft until the store has it. */
export function NoteEditor({ room }: { readonly room: MarkableRoom }): JSX.Element {
  const draftKey = `note-draft:${roomKey(room)}`;
  const [draft, setDraft] = useState(() => readDraft(draftKey));
  const [isSaving, setSaving] = useState(false);
  const { mark, note = '' } = markingOf(room);
  const text = draft ?? note;
  const excess = [...text].length - LONGEST_NOTE;

  const keepDraft = (typed: string | undefined): void => {
    writeStored('browser', draftKey, typed);
    setDraft(typed);
  };
  const save = async (): Promise<void> => {
    if (text === note || excess > 0) {
      return;
    }
    setSaving(true);
    const isStored = await changeMark(room, { mark: mark ?? 'saved', note: text });
    setSaving(false);
    if (isStored) {
      setDraft((latest) => (latest === text ? undefined : latest));
    }
    if (isStored && readDraft(draftKey) === text) {
      writeStored('browser', draftKey, undefined);
    }
  };

  return (
    <div class="room-note">
      <Field
        label="我的备注"
        hint={
          text === note ? '只存在这台电脑上，发给别人时默认不带。' : '还没有保存，草稿先替你留着。'
        }
        error={excess > 0 ? `备注最多 ${LONGEST_NOTE} 字，请删去 ${excess} 字。` : undefined}
      >
        <textarea
          rows={3}
          value={text}
          placeholder="比如：周六下午看房，问问隔音"
          onInput={(event) => keepDraft(event.currentTarget.value)}
        />
      </Field>
      <Button busy={isSaving} aria-disabled={text === note || excess > 0} onClick={save}>
        保存备注
      </Button>
    </div>
  );
}
