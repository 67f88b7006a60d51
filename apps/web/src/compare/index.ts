export { ChooseBox } from './choose-box.tsx';
export { ChosenTray } from './chosen-tray.tsx';
export { ComparePage } from './compare-page.tsx';
