// A numbered pin for each home on the page that is sent. It is a link to the home's card.
import type { JSX } from 'preact';
import { cardIdOf, type NumberedHome, nameOf } from '../page-facts.ts';
import type { FreeSpace } from './free-space.ts';
import { distanceBetween, FINGER_REACH, rounded, type Spot } from './geometry.ts';

/** With more pins than this, they are drawn smaller and closer together. */
const FEW_PINS = 12;
const ROOMY = { radius: 13, spacing: 32 };
const CROWDED = { radius: 10.5, spacing: 25 };

export interface HomeSpot extends Spot {
  readonly home: NumberedHome;
  /** What its tooltip says after the home's name. */
  readonly remark?: string;
}

export interface Pin extends HomeSpot {
  /** Where it is drawn, which is aside from its true place if another pin is there. */
  readonly at: Spot;
  readonly radius: number;
}

export function placePins(space: FreeSpace, spots: readonly HomeSpot[]): Pin[] {
  const { radius, spacing } = spots.length > FEW_PINS ? CROWDED : ROOMY;
  return spots.map((spot) => ({ ...spot, radius, at: space.takeNear(spot, spacing) }));
}

export function isMoved(pin: Pin): boolean {
  return distanceBetween(pin, pin.at) > 0;
}

function Tie({ pin: { x, y, at } }: { readonly pin: Pin }): JSX.Element {
  return (
    <>
      <path class="thin" d={`M${rounded(x)} ${rounded(y)}L${rounded(at.x)} ${rounded(at.y)}`} />
      <circle class="exact" cx={rounded(x)} cy={rounded(y)} r="2" />
    </>
  );
}

/** A finger's reach, or as much of it as leaves each neighbour its own half of the gap. */
function reachOf(pin: Pin, pins: readonly Pin[]): number {
  const gaps = pins.filter((other) => other !== pin).map(({ at }) => distanceBetween(at, pin.at));
  return Math.max(pin.radius, Math.min(FINGER_REACH + 1, ...gaps.map((gap) => gap / 2)));
}

export function Pins({ pins }: { readonly pins: readonly Pin[] }): JSX.Element {
  const moved = pins.filter(isMoved);
  return (
    <>
      {moved.map((pin) => (
        <Tie key={pin.home.number} pin={pin} />
      ))}
      {pins.map((pin) => {
        const { home, remark = '' } = pin;
        const [x, y] = [rounded(pin.at.x), rounded(pin.at.y)];
        return (
          <a key={home.number} class="pin" href={`#${cardIdOf(home)}`} data-home={home.number}>
            <title>{`${home.number} ${nameOf(home)}${remark}`}</title>
            <circle class="reach" cx={x} cy={y} r={rounded(reachOf(pin, pins))} />
            <circle class="head" cx={x} cy={y} r={pin.radius} />
            <text x={x} y={y} dy=".36em" text-anchor="middle">
              {home.number}
            </text>
          </a>
        );
      })}
    </>
  );
}
