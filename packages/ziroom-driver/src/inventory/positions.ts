// Where homes are. Buildings do not move, so a position is remembered with no expiry.
import { type CommuteHome, positionKeysOfCard } from '@ziroom/analysis';
import type { Coordinates, Item } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import type { Memory } from '../store/memory/memory.ts';

type Position = readonly [key: string, coordinates: Coordinates];

export class Positions {
  private readonly subject: string;
  private remembered?: Map<string, Coordinates>;
  private readonly homes = new WeakMap<Item, CommuteHome>();

  constructor(
    private readonly memory: Memory,
    { host }: City,
  ) {
    this.subject = `positions ${host}`;
  }

  /** The card with its position, if that is known, and otherwise the card itself. */
  homeOf(card: Item): CommuteHome {
    const located = this.homes.get(card);
    if (located) {
      return located;
    }
    const coordinates = positionKeysOfCard(card)
      .map((key) => this.byKey.get(key))
      .find(Boolean);
    if (!coordinates) {
      return card;
    }
    const home = { metro: card.metro, coordinates };
    this.homes.set(card, home);
    return home;
  }

  /** For this visit alone. */
  note(key: string, coordinates: Coordinates): void {
    this.byKey.set(key, coordinates);
  }

  remember(keys: readonly string[], coordinates: Coordinates, at: number): void {
    const { subject } = this;
    for (const key of keys) {
      this.note(key, coordinates);
    }
    const facts = keys.map((key) => ({
      name: `${subject} ${key}`,
      subject,
      at,
      value: [key, coordinates],
    }));
    this.memory.remember(...facts);
  }

  private get byKey(): Map<string, Coordinates> {
    this.remembered ??= new Map(this.memory.recall<Position>(this.subject, 0));
    return this.remembered;
  }
}
