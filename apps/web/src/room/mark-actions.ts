// Changes of a mark or a note, each announced with a way to undo it.
import { toast } from '../shell/index.ts';
import { type MarkableRoom, type Marking, markingOf, writeMark } from '../state/marks.ts';

function donePhrase(before: Marking, after: Marking): string {
  if (!after.mark) {
    return before.mark === 'rejected' ? '已恢复，它会重新出现在搜索结果里' : '已取消收藏';
  }
  if (after.note === undefined) {
    return after.mark === 'saved' ? '已收藏' : '已排除，以后的搜索不再显示它';
  }
  if (!before.mark) {
    return '已保存备注，并收藏了这套房';
  }
  return after.note === '' ? '已删除备注' : '已保存备注';
}

async function restore(room: MarkableRoom, marking: Marking): Promise<void> {
  const { error } = await writeMark(room, marking);
  if (error) {
    toast(`没能撤销：${error.message}`, { undo: () => restore(room, marking) });
  } else {
    toast('已撤销');
  }
}

/** Whether it was stored. With no `note`, the room keeps the one that it has. */
export async function changeMark(room: MarkableRoom, after: Marking): Promise<boolean> {
  const before = markingOf(room);
  const written = writeMark(room, after);
  const undo = async (): Promise<void> => {
    // The store knows best what was removed: an agent may have written a note since we last looked.
    const removed = (await written).value?.removed;
    const gainedNote = after.note !== undefined && !before.note && before.mark;
    await restore(room, removed ?? { mark: before.mark, note: gainedNote ? '' : undefined });
  };
  // Only a note waits for the store, since the renter must know for sure that it is kept.
  if (after.note === undefined) {
    toast(donePhrase(before, after), { undo });
  }
  const { value, error } = await written;
  if (error) {
    toast(`没能保存：${error.message}`);
    return false;
  }
  if (value?.removed && value.removed.note !== before.note) {
    toast(`${donePhrase(before, after)}，别处写的备注也被去掉了：${value.removed.note}`, { undo });
  } else if (after.note !== undefined) {
    toast(donePhrase(before, after), { undo });
  }
  return true;
}
