import { bilingual, inChinese, joinBilingual } from '@ziroom/core';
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
      return bilingual(
        'not the expected file: its size or SHA-256 differs',
        '文件不对，大小或 SHA-256 不符',
      );
    case 'too_slow':
      return bilingual(
        `not done within ${problem.limitMs / 1000} s`,
        `${problem.limitMs / 1000} 秒内没有下载完`,
      );
    case 'missing':
      return bilingual('no such file', '没有这个文件');
    case 'error':
      return problem.reason;
  }
}

/** Of a web address only the host is shown, since the rest may hold a secret. */
function describeFailedSource({ source, problem }: FailedSource): string {
  const shown = URL.parse(source)?.host || source;
  const line = (text: string): string => `${shown}: ${text.replaceAll(source, shown)}`;
  const reason = describeProblem(problem);
  return bilingual(line(reason), line(inChinese(reason)));
}

export function describeNoMetroFile(
  city: string,
  file: MetroFile,
  keptPath: string,
  failed: readonly FailedSource[],
): string {
  const causes = joinBilingual(failed.map(describeFailedSource), '; ', '；');
  return bilingual(
    `The metro network of ${city} is not available (${causes}). ` +
      `Download ${file.urls.join(' or ')} and save it as "${keptPath}". Or set ZIROOM_METRO_URL ` +
      `to a folder or base URL that holds ${file.name}. Everything but commutes works without it.`,
    `没能取得${city}的地铁数据（${inChinese(causes)}）。请下载 ${file.urls.join(' 或 ')} 并保存为“${keptPath}”，或把 ZIROOM_METRO_URL 设为放有 ${file.name} 的文件夹或网址。除通勤以外的功能不受影响。`,
  );
}
