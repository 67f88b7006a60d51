/** The normal equations of a least-squares fit, kept in one flat array for speed. */
export class NormalEquations {
  private readonly unknowns: number;
  /** A row for each unknown, which ends in its right-hand side. */
  private readonly width: number;
  /** The matrix is symmetric, so only its upper triangle is kept up. */
  private readonly entries: Float64Array;

  constructor(unknowns: number) {
    this.unknowns = unknowns;
    this.width = unknowns + 1;
    this.entries = new Float64Array(unknowns * this.width);
  }

  private at(row: number, column: number): number {
    return this.entries[row * this.width + column] ?? 0;
  }

  private increase(row: number, column: number, amount: number): void {
    this.entries[row * this.width + column] = this.at(row, column) + amount;
  }

  /** `cells` holds a coefficient for each unknown, and then the observed value. */
  addObservation(cells: readonly number[], weight: number): void {
    for (let row = 0; row < this.unknowns; row += 1) {
      const scale = weight * (cells[row] ?? 0);
      if (scale === 0) {
        continue;
      }
      for (let column = row; column < this.width; column += 1) {
        this.increase(row, column, scale * (cells[column] ?? 0));
      }
    }
  }

  /** Pulls one unknown toward a value, as strongly as `weight` observations of it would. */
  addPrior(unknown: number, value: number, weight: number): void {
    this.increase(unknown, unknown, weight);
    this.increase(unknown, this.unknowns, weight * value);
  }

  /**
   * Gaussian elimination, which uses the equations up. `lastVariance` is the variance of the last
   * unknown, as a share of the variance of one observation.
   */
  solve(): { solution: number[]; lastVariance: number } {
    const last = this.unknowns - 1;
    for (let pivot = 0; pivot < last; pivot += 1) {
      for (let row = pivot + 1; row <= last; row += 1) {
        const scale = this.at(pivot, row) / this.at(pivot, pivot);
        for (let column = row; column < this.width; column += 1) {
          this.increase(row, column, -scale * this.at(pivot, column));
        }
      }
    }
    const solution = new Array<number>(this.unknowns).fill(0);
    for (let row = last; row >= 0; row -= 1) {
      let rest = this.at(row, this.unknowns);
      for (let column = row + 1; column <= last; column += 1) {
        rest -= this.at(row, column) * (solution[column] ?? 0);
      }
      solution[row] = rest / this.at(row, row);
    }
    return { solution, lastVariance: 1 / this.at(last, last) };
  }
}
