// A ridge regression of log rent, with an offset for each community. See docs/estimates.md.
//
// Each comparable is given as its differences from the subject, so the intercept is the subject's
// log rent, and the intercept's variance is how little the comparables say about such a home.
import { NormalEquations } from './equations.ts';
import type { Prior } from './factors.ts';

type Vector = readonly number[];

export interface Observation {
  /** The comparable's factors less the subject's, in the order of the priors. */
  readonly differences: Vector;
  readonly logRent: number;
}

export interface Sample {
  readonly priors: readonly Prior[];
  readonly ownCommunity: readonly Observation[];
  readonly otherCommunities: readonly (readonly Observation[])[];
}

export interface Prediction {
  readonly logRent: number;
  /** Four in five true log rents lie within this distance of the prediction. */
  readonly margin: number;
}

/** Standard deviations of log rent: among like homes of one community, and among communities. */
interface Spreads {
  readonly home: number;
  readonly community: number;
}

interface Equation {
  /** The differences, 1 if in another community, 1 for the intercept, and last the log rent. */
  readonly cells: Vector;
  /** Falls below 1 for a rent far from the fit. */
  weight: number;
}

interface Community {
  readonly rows: readonly Equation[];
  readonly isOwn: boolean;
}

const USUAL_SPREADS: Spreads = { home: 0.06, community: 0.05 };
/** The usual spreads count for as much as this many homes, and this many communities. */
const PRIOR_HOMES = 2;
const PRIOR_COMMUNITIES = 6;
/** Even where all rents are equal, the next may differ. */
const LEAST_SPREAD = 0.01;
/** In spreads: an error past the first loses weight, and none counts as more than the second. */
const OUTLIER_ERROR = 1.5;
const LARGEST_ERROR = 4;
/** A normal distribution's standard deviation over its mean absolute deviation. */
const SPREAD_PER_MEAN_ERROR = Math.sqrt(Math.PI / 2);
/** Four fifths of a normal distribution lie within 1.28 standard deviations. */
const MARGIN_IN_SPREADS = 1.3;

function toCommunity(observations: readonly Observation[], isOwn: boolean): Community {
  const rows = observations.map(({ differences, logRent }) => ({
    cells: [...differences, isOwn ? 0 : 1, 1, logRent],
    weight: 1,
  }));
  return { rows, isOwn };
}

/** How many homes' worth of evidence it takes to believe half of a community's offset. */
function offsetPenalty(spreads: Spreads): number {
  return (spreads.home / spreads.community) ** 2;
}

function fitEffects(communities: readonly Community[], priors: readonly Prior[], spreads: Spreads) {
  const unknowns = priors.length + 2;
  const equations = new NormalEquations(unknowns);
  for (const [index, [effect, spread]] of priors.entries()) {
    equations.addPrior(index, effect, (spreads.home / spread) ** 2);
  }
  equations.addPrior(priors.length, 0, offsetPenalty(spreads));

  const totals = new Array<number>(unknowns + 1);
  for (const { rows, isOwn } of communities) {
    totals.fill(0);
    let evidence = offsetPenalty(spreads);
    for (const { cells, weight } of rows) {
      equations.addObservation(cells, weight);
      evidence += weight;
      for (let index = 0; index < totals.length; index += 1) {
        totals[index] = (totals[index] ?? 0) + weight * (cells[index] ?? 0);
      }
    }
    if (!isOwn) {
      // Gives the same fit as one more unknown for this community's offset would.
      equations.addObservation(totals, -1 / evidence);
    }
  }
  return equations.solve();
}

function residualOf({ cells }: Equation, effects: Vector): number {
  let residual = cells[effects.length] ?? 0;
  for (let index = 0; index < effects.length; index += 1) {
    residual -= (effects[index] ?? 0) * (cells[index] ?? 0);
  }
  return residual;
}

/** A community's offset from the fit, and its variance as a share of the variance among homes. */
function offsetOf({ rows, isOwn }: Community, effects: Vector, spreads: Spreads) {
  let total = 0;
  let evidence = offsetPenalty(spreads);
  for (const row of rows) {
    total += row.weight * residualOf(row, effects);
    evidence += row.weight;
  }
  // The intercept holds the offset of the subject's own community.
  return { offset: isOwn ? 0 : total / evidence, uncertainty: 1 / evidence };
}

/** Blends on a log scale, so that a calm station is believed as readily as a wild one. */
function blendWithUsualSpread(measured: number, homes: number): number {
  const trust = homes / (homes + PRIOR_HOMES);
  return Math.max(measured, LEAST_SPREAD) ** trust * USUAL_SPREADS.home ** (1 - trust);
}

/** Lowers the weights of outliers, in place, and measures the spreads anew. */
function learnFromResiduals(
  communities: readonly Community[],
  effects: Vector,
  spreads: Spreads,
): Spreads {
  let errors = 0;
  let homes = 0;
  // The degrees of freedom that the intercept and the offsets leave.
  let freedom = -1;
  let offsetSquares = 0;
  for (const community of communities) {
    const { offset, uncertainty } = offsetOf(community, effects, spreads);
    // The own community's offset is the effect of being in another, but for its sign.
    const fullOffset = community.isOwn ? (effects.at(-2) ?? 0) : offset;
    offsetSquares += fullOffset ** 2 + uncertainty * spreads.home ** 2;
    for (const row of community.rows) {
      const error = Math.abs(residualOf(row, effects) - offset);
      row.weight = Math.min(1, (OUTLIER_ERROR * spreads.home) / error);
      errors += Math.min(error, LARGEST_ERROR * spreads.home);
      homes += 1;
      freedom += 1 - uncertainty * row.weight;
    }
  }
  freedom = Math.max(freedom, 1);
  const measured = (SPREAD_PER_MEAN_ERROR * errors) / Math.sqrt(homes * freedom);
  const home = blendWithUsualSpread(measured, freedom);
  const usualCommunity = home * (USUAL_SPREADS.community / USUAL_SPREADS.home);
  const squares = offsetSquares + PRIOR_COMMUNITIES * usualCommunity ** 2;
  return { home, community: Math.sqrt(squares / (communities.length + PRIOR_COMMUNITIES)) };
}

/** The sample must hold at least one observation. */
export function predictLogRent(sample: Sample): Prediction {
  const communities = [
    toCommunity(sample.ownCommunity, true),
    ...sample.otherCommunities.map((observations) => toCommunity(observations, false)),
  ];
  const firstFit = fitEffects(communities, sample.priors, USUAL_SPREADS);
  const spreads = learnFromResiduals(communities, firstFit.solution, USUAL_SPREADS);
  const fit = fitEffects(communities, sample.priors, spreads);
  const { home } = learnFromResiduals(communities, fit.solution, spreads);
  return {
    logRent: fit.solution.at(-1) ?? 0,
    margin: MARGIN_IN_SPREADS * home * Math.sqrt(1 + fit.lastVariance),
  };
}
