// Simple pictures that stand for a room's photos, and for its floor plan.
import { encodePng } from './png.ts';

const [WIDTH, HEIGHT] = [400, 300];

type Shape = readonly [colour: number, x: number, y: number, width: number, height: number];

interface Palette {
  readonly wall: number;
  readonly floor: number;
  readonly cloth: number;
}

const PALETTES: readonly Palette[] = [
  { wall: 0xe9e2d4, floor: 0xc39a6b, cloth: 0x5b8a9a },
  { wall: 0xd5e0dc, floor: 0xb98d62, cloth: 0xd98b5f },
  { wall: 0xecdcd2, floor: 0xa88a70, cloth: 0x6f8f68 },
  { wall: 0xd9dfe9, floor: 0xcdad82, cloth: 0xd9ad4a },
  { wall: 0xf0ead6, floor: 0x9d7b5c, cloth: 0xb5605a },
  { wall: 0xe0dbe6, floor: 0xc7a57e, cloth: 0x4f6a94 },
];
const [WHITE, WOOD, SKY, LEAF, DARK] = [0xfbfaf7, 0x8a6546, 0xbfe0f2, 0x5f9564, 0x4a4a4a];

function windowAt(x: number, cloth: number): Shape[] {
  return [
    [WHITE, x, 40, 120, 110],
    [SKY, x + 6, 46, 51, 98],
    [SKY, x + 63, 46, 51, 98],
    [cloth, x - 18, 32, 22, 140],
    [cloth, x + 116, 32, 22, 140],
    [DARK, x - 24, 29, 168, 4],
  ];
}

function plantAt(x: number): Shape[] {
  return [
    [LEAF, x + 11, 160, 8, 55],
    [LEAF, x - 2, 174, 10, 36],
    [LEAF, x + 22, 168, 10, 42],
    [WHITE, x, 208, 30, 32],
  ];
}

const SCENES: Readonly<Record<string, (palette: Palette) => Shape[]>> = {
  bedroom: ({ cloth }) => [
    ...windowAt(245, cloth),
    [WOOD, 70, 55, 70, 52],
    [WHITE, 75, 60, 60, 42],
    [cloth, 85, 76, 40, 18],
    [WOOD, 35, 135, 170, 115],
    [WHITE, 50, 160, 64, 24],
    [WHITE, 126, 160, 64, 24],
    [WHITE, 28, 186, 184, 20],
    [cloth, 24, 202, 192, 58],
    ...plantAt(330),
  ],
  desk: ({ cloth }) => [
    ...windowAt(55, cloth),
    [WOOD, 35, 178, 170, 9],
    [WOOD, 42, 187, 7, 62],
    [WOOD, 191, 187, 7, 62],
    [DARK, 95, 146, 52, 32],
    [cloth, 98, 198, 46, 58],
    [WHITE, 260, 45, 112, 198],
    [WOOD, 315, 45, 2, 198],
    [DARK, 306, 135, 4, 24],
    [DARK, 322, 135, 4, 24],
  ],
  lounge: ({ cloth }) => [
    [WOOD, 120, 48, 130, 70],
    [SKY, 126, 54, 118, 58],
    [LEAF, 126, 94, 118, 18],
    [WHITE, 70, 250, 240, 34],
    [cloth, 85, 150, 200, 86],
    [cloth, 68, 178, 234, 58],
    [WHITE, 102, 166, 36, 32],
    [WOOD, 135, 226, 104, 36],
    ...plantAt(335),
  ],
  plan: ({ wall, cloth }) => [
    [0xffffff, 0, 0, WIDTH, HEIGHT],
    [DARK, 60, 30, 280, 240],
    [cloth, 66, 36, 130, 112],
    [wall, 202, 36, 132, 90],
    [wall, 66, 154, 90, 110],
    [WHITE, 162, 154, 172, 110],
    [WHITE, 202, 132, 132, 30],
    [WHITE, 166, 146, 26, 10],
    [WHITE, 210, 124, 26, 10],
    [WHITE, 154, 170, 10, 26],
    [SKY, 100, 30, 60, 6],
    [SKY, 240, 30, 60, 6],
  ],
};

const drawings = new Map<string, Uint8Array>();

function paint(shapes: readonly Shape[]): Uint8Array {
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 4);
  for (const [colour, left, top, width, height] of shapes) {
    const pixel = Buffer.alloc(4);
    pixel.writeUInt32BE(colour * 256 + 255);
    for (let y = top; y < top + height; y++) {
      const start = 4 * (y * WIDTH + left);
      pixels.fill(pixel, start, start + 4 * width);
    }
  }
  return encodePng(pixels, WIDTH, HEIGHT);
}

/** For a path such as /123-2.jpg or /123-plan.jpg. A room's pictures share their colours. */
export function drawPhoto(path: string): Uint8Array {
  const [, room = '', which = '1'] = /(\d+)(?:-(\w+))?\.jpg$/.exec(path) ?? [];
  const scene = { 2: 'desk', 3: 'lounge', plan: 'plan' }[which] ?? 'bedroom';
  const palette = PALETTES[Number(room.slice(-6)) % PALETTES.length] as Palette;
  const key = `${scene} ${palette.wall}`;
  const shell: Shape[] = [
    [palette.wall, 0, 0, WIDTH, 220],
    [WHITE, 0, 214, WIDTH, 6],
    [palette.floor, 0, 220, WIDTH, 80],
  ];
  const bytes = drawings.get(key) ?? paint([...shell, ...(SCENES[scene]?.(palette) ?? [])]);
  drawings.set(key, bytes);
  return bytes;
}
