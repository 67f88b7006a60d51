export { parseArguments, type ReadArguments, readArguments, withInputNotes } from './arguments.ts';
export { type Command, checkCommand } from './commands.ts';
export {
  type Conditions,
  conditionsKey,
  covers,
  describeConditions,
  describeValue,
  labelsOf,
  missingFrom,
  NO_CONDITIONS,
  namedFields,
  rentOf,
  rentValues,
  sameConditions,
  sameValues,
  sortOf,
  toConditions,
  toFilters,
  type Value,
  valuesOf,
  withoutFields,
  withValues,
} from './conditions.ts';
export { decide, type Plan } from './decide.ts';
export {
  createFailure,
  type ErrorCode,
  type Failure,
  firstLine,
  internalFailure,
  toError,
  type ZiroomError,
} from './errors.ts';
export {
  type Clickable,
  type Control,
  type Field,
  type FilterPanel,
  findField,
  findOption,
  type Link,
  type Option,
  optionValues,
} from './filter-panel.ts';
export {
  bandRange,
  type Filters,
  filtersSchema,
  OPEN_TOP,
  PLACE_FIELDS,
  type Range,
  SORTS,
  type Sort,
  sortSchema,
  yuanSchema,
} from './filters.ts';
export { addMonths, dayAfter, daysBetween, isoDate, nextDate } from './homes/calendar.ts';
export { isInChina, toGcj02 } from './homes/coordinates.ts';
export { type Amount, perSquareMetre, roundToFen } from './homes/money.ts';
export {
  type Coordinates,
  coordinatesSchema,
  type Item,
  itemSchema,
  kindSchema,
  type Listing,
  listingSchema,
  omitBlanks,
  type Payment,
  paymentSchema,
  type Roommate,
  roommateSchema,
} from './homes/schemas.ts';
export { choiceMeant, choiceSpelt } from './input/choices.ts';
export { readCommuteText, type TypedCommute } from './input/commutes.ts';
export { readTimeOfDay } from './input/dates/time-of-day.ts';
export { readTypedDate, readTypedMoment } from './input/dates/typed-dates.ts';
export { isNullText } from './input/fillers.ts';
export { holdsLink } from './input/lists.ts';
export { withHomeFolder } from './input/paths.ts';
export { settleFilters } from './input/settle-filters.ts';
export { readStructure } from './input/structures.ts';
export { refusedAs, valueFault } from './input/value-faults.ts';
export { labelMeaning } from './label-meaning.ts';
export { ANY, labelKey, nearest, sameLabel, tidy } from './labels.ts';
export type { InputNote } from './messages/arguments.ts';
export {
  type AnyNote,
  counted,
  type Language,
  type Messages,
  type Say,
  sayWith,
} from './messages/catalogue.ts';
export { nameInChinese } from './messages/chinese-names.ts';
export type { DateFault } from './messages/dates.ts';
export { type GeneralNote, quoted, sentences } from './messages/general.ts';
export { CORE_MESSAGES, type CoreNote } from './messages/index.ts';
export { type GoalOutcome, movesToward } from './moves.ts';
export { type Goal, inApplyOrder, type Move } from './next-moves.ts';
export {
  type LocatedPlaces,
  type Place,
  type PlaceStrategy,
  planPlaceStrategies,
} from './place-strategies.ts';
export { resolveLabel, respellConditions, respellingNotes } from './resolve-label.ts';
export { goalMissed, noSuchField, type Skip, skipReasonSchema } from './skips.ts';
export { commit, type SearchState, startState } from './state.ts';
export { mismatches, mismatchSchema } from './verify.ts';
