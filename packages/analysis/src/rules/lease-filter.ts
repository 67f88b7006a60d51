import { leaseTermsOf, USUAL_LEASE_MONTHS } from '@ziroom/detail-parser';

/**
 * The site's lease options, as `parent/child`, under which a lease of that length can be had. None
 * if they would not narrow safely: a year is on offer under most of them, and an option whose
 * length cannot be read may be the one that is wanted.
 */
export function leaseLabelsFor(months: number | undefined, labels: readonly string[]): string[] {
  if (months === undefined || months >= USUAL_LEASE_MONTHS) {
    return [];
  }
  const options = labels.map((label) => {
    const [parent = '', child = ''] = label.split('/');
    const { spans, hasUnstatedShortTerm } = leaseTermsOf({ tags: [parent + child] });
    const fits = spans.some(({ min, max }) => months >= min && months <= max);
    return { label, parent, fits, isUnread: spans.length === 0 || hasUnstatedShortTerm };
  });
  const fitting = options.filter(({ fits }) => fits);
  const parents = new Set(fitting.map(({ parent }) => parent));
  const isSafe = parents.size === 1 && !options.some(({ isUnread }) => isUnread);
  return isSafe ? fitting.map(({ label }) => label) : [];
}
