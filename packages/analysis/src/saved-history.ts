// The states that a saved room has been seen in.

export interface RoomState {
  readonly rent?: number;
  readonly rent_unit?: 'month' | 'day';
  readonly status?: string;
  /** Its page no longer exists. The rest is then as it was last seen. */
  readonly gone?: true;
}

export interface DatedState extends RoomState {
  /** An ISO time. */
  readonly at: string;
}

/** A rent that could not be read, then or now, is no change. */
export function rentDiffers(then: RoomState, now: RoomState): boolean {
  const areBothKnown = then.rent !== undefined && now.rent !== undefined;
  return areBothKnown && (then.rent !== now.rent || then.rent_unit !== now.rent_unit);
}

export function differs(then: RoomState, now: RoomState): boolean {
  return then.gone !== now.gone || then.status !== now.status || rentDiffers(then, now);
}

/** The history with one more sighting, which adds an entry only if it tells something. */
export function withState(history: readonly DatedState[], seen: DatedState): DatedState[] {
  const last = history.at(-1);
  if (!last) {
    return [seen];
  }
  const { rent, rent_unit } = seen.rent === undefined ? last : seen;
  const state = { ...seen, rent, rent_unit, status: seen.gone ? last.status : seen.status };
  return differs(last, state) || last.rent !== rent ? [...history, state] : [...history];
}

/** Each rent that it has had, with when that was first seen. */
export function rentHistoryOf(
  history: readonly DatedState[],
): { at: string; rent: number; rent_unit: RoomState['rent_unit'] }[] {
  const priced = history.flatMap(({ at, rent, rent_unit }) =>
    rent ? { at, rent, rent_unit } : [],
  );
  return priced.filter(
    (entry, index) => index === 0 || rentDiffers(priced[index - 1] ?? {}, entry),
  );
}
