export { MarkButtons } from './mark-buttons.tsx';
export { RoomPage } from './room-page.tsx';
export { roomPath } from './room-path.ts';
