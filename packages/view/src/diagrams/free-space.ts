// Finds room in a drawing for pins and labels, so that none hides another.
import type { Box, Size, Spot } from './geometry.ts';

const MOST_TRIES = 600;
/** In radians. Steps of this angle spread points evenly round a spiral. */
const GOLDEN_ANGLE = 2.39996;

function overlaps(a: Box, b: Box): boolean {
  const isAcross = Math.abs(a.x - b.x) * 2 < a.width + b.width;
  return isAcross && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** An estimate that errs on the wide side, since we cannot measure the reader's font. */
export function textSize(text: string, fontSize: number): Size {
  const letters = [...text].reduce((sum, letter) => sum + (letter > '~' ? 1 : 0.66), 0);
  return { width: letters * fontSize + 4, height: fontSize * 1.5 };
}

/** The places above, below and to each side of a spot. */
export function boxesBeside({ x, y }: Spot, size: Size, gap: number): Box[] {
  return [
    { ...size, x, y: y - gap - size.height / 2 },
    { ...size, x, y: y + gap + size.height / 2 },
    { ...size, x: x + gap + size.width / 2, y },
    { ...size, x: x - gap - size.width / 2, y },
  ];
}

/** Whoever asks first gets the best place. */
export class FreeSpace {
  private readonly taken: Box[] = [];

  constructor(private readonly bounds: Size) {}

  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** Takes the first of `boxes` that is free, if any is. */
  takeFirst(boxes: readonly Box[]): Box | undefined {
    const box = boxes.find((candidate) => this.isFree(candidate));
    if (box) {
      this.reserve(box);
    }
    return box;
  }

  /** Takes the free square nearest to the spot. In a full drawing, that is the spot itself. */
  takeNear({ x, y }: Spot, side: number): Spot {
    for (let step = 0; step < MOST_TRIES; step++) {
      const distance = 0.3 * side * Math.sqrt(step);
      const angle = step * GOLDEN_ANGLE;
      const spot = { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
      if (this.takeFirst([{ ...spot, width: side, height: side }])) {
        return spot;
      }
    }
    return { x, y };
  }

  isFree(box: Box): boolean {
    const fitsAcross = box.x >= box.width / 2 && box.x + box.width / 2 <= this.bounds.width;
    const fitsDown = box.y >= box.height / 2 && box.y + box.height / 2 <= this.bounds.height;
    return fitsAcross && fitsDown && !this.taken.some((other) => overlaps(box, other));
  }
}
