// Places pins and labels in a drawing, so that none hides another.
import { html, type Markup, rounded } from './markup.ts';
import { cardIdOf, type NumberedHome, nameOf } from './page-facts.ts';

export const WIDTH = 340;
export const HEIGHT = 280;
/** With more pins than this, they are drawn smaller. */
const FEW_PINS = 12;
const LETTER_SIZE = 10;
const MOST_TRIES = 600;
/** In radians. Steps of this angle spread points evenly round a spiral. */
const GOLDEN_ANGLE = 2.39996;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** By its centre. */
interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

function overlaps(a: Box, b: Box): boolean {
  const isAcross = Math.abs(a.x - b.x) * 2 < a.width + b.width;
  return isAcross && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

export function isInside({ x, y }: Spot, marginX = 0, marginY = marginX): boolean {
  return x >= marginX && x <= WIDTH - marginX && y >= marginY && y <= HEIGHT - marginY;
}

function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > '~' ? 1 : 0.6) * LETTER_SIZE, 0);
}

export class Canvas {
  private readonly taken: Box[] = [];

  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** A pin that had to move aside is tied by a line to a dot at its true place. */
  pins(points: readonly (Spot & { readonly home: NumberedHome; readonly says: string })[]): Markup {
    const isCrowded = points.length > FEW_PINS;
    const radius = isCrowded ? 7.5 : 10;
    const placed = points.map((point) => ({ ...point, at: this.takePinSpot(point, radius) }));
    const ties = placed
      .filter(({ x, y, at }) => at.x !== x || at.y !== y)
      .map(({ x, y, at }) => {
        const [fromX, fromY, toX, toY] = [x, y, at.x, at.y].map(rounded);
        return html`<path class="thin" d="M${fromX} ${fromY}L${toX} ${toY}"/><circle class="exact" cx="${fromX}" cy="${fromY}" r="2"/>`;
      });
    const pins = placed.map(({ home, says, at }) => {
      const [x, y] = [rounded(at.x), rounded(at.y)];
      return html`<a class="pin${isCrowded && ' small'}" href="#${cardIdOf(home)}" data-home="${home.number}"><title>${home.number} ${nameOf(home)}${says}</title><circle cx="${x}" cy="${y}" r="${radius}"/><text x="${x}" y="${y}" dy=".36em" text-anchor="middle">${home.number}</text></a>`;
    });
    return html`${ties}${pins}`;
  }

  /** Beside its spot, or nothing if there is no room. */
  label(text: string, { x, y }: Spot, className = ''): Markup {
    const size = { width: widthOf(text) + 2, height: LETTER_SIZE + 2 };
    const sides = [10, 18, 28].flatMap((gap) => [
      { x, y: y + gap + 3 },
      { x, y: y - gap - 3 },
      { x: x + gap - 3 + size.width / 2, y },
      { x: x - gap + 3 - size.width / 2, y },
    ]);
    const box = sides.map((side) => ({ ...side, ...size })).find((side) => this.isFree(side));
    if (!box) {
      return html``;
    }
    this.reserve(box);
    return html`<text class="label ${className}" x="${rounded(box.x)}" y="${rounded(box.y)}" dy="3.5" text-anchor="middle">${text}</text>`;
  }

  private isFree(box: Box): boolean {
    const fits = isInside(box, box.width / 2, box.height / 2);
    return fits && !this.taken.some((other) => overlaps(box, other));
  }

  private takePinSpot({ x, y }: Spot, radius: number): Spot {
    const size = { width: radius * 2, height: radius * 2 };
    for (let step = 0; step < MOST_TRIES; step++) {
      const [distance, angle] = [0.6 * radius * Math.sqrt(step), step * GOLDEN_ANGLE];
      const box = { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle), ...size };
      if (this.isFree(box)) {
        this.reserve(box);
        return box;
      }
    }
    return { x, y };
  }
}

/** The largest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no more than `limit`. */
export function roundStep(limit: number): number {
  const power = 10 ** Math.floor(Math.log10(limit));
  return power * ([5, 2].find((factor) => factor * power <= limit) ?? 1);
}
