import type { MetroFile } from './metro-files.ts';
import type { SourceProblem } from './metro-sources.ts';

export interface FailedSource {
  readonly source: string;
  readonly problem: SourceProblem;
}

function describeProblem(problem: SourceProblem): string {
  switch (problem.kind) {
    case 'status':
      return `HTTP ${problem.status}`;
    case 'wrong_content':
      return 'not the expected file: its size or SHA-256 differs';
    case 'too_slow':
      return `not done within ${problem.limitMs / 1000} s`;
    case 'missing':
      return 'no such file';
    case 'error':
      return problem.reason;
  }
}

/** Of a web address only the host is shown, since the rest may hold a secret. */
function describeFailedSource({ source, problem }: FailedSource): string {
  const shown = URL.parse(source)?.host || source;
  return `${shown}: ${describeProblem(problem).replaceAll(source, shown)}`;
}

export function describeNoMetroFile(
  city: string,
  file: MetroFile,
  keptPath: string,
  failed: readonly FailedSource[],
): string {
  const causes = failed.map(describeFailedSource).join('; ');
  return (
    `The metro network of ${city} is not available (${causes}). ` +
    `Download ${file.urls.join(' or ')} and save it as "${keptPath}". Or set ZIROOM_METRO_URL ` +
    `to a folder or base URL that holds ${file.name}. Everything but commutes works without it.`
  );
}
