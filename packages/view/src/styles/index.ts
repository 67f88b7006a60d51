import { DIAGRAM_STYLES } from '../diagrams/styles.ts';
import { BASE_STYLES } from './base.ts';
import { CARD_STYLES } from './cards.ts';
import { TABLE_STYLES } from './table.ts';

/** The components' styles, in light and dark. The pages and the web app both build on them. */
export const STYLES: string = BASE_STYLES + CARD_STYLES + TABLE_STYLES + DIAGRAM_STYLES;
