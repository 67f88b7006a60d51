import type { Room } from './room.ts';
import type { Switches } from './switches.ts';
import { leaseTags } from './terms.ts';

/**
 * The tags of a room's detail page, but for its status. A card shows the first three, so those of
 * the lease go in a place that differs from room to room.
 */
export function tagsShown(room: Room, { omitsElevatorTags }: Switches): string[] {
  const omitsElevator = omitsElevatorTags && room.elevatorUntagged;
  const tags = room.tags.filter((tag) => !(omitsElevator && tag === '有电梯'));
  return tags.toSpliced(Number(room.id) % 4, 0, ...leaseTags(room));
}
