import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';

const NEXT_STEPS: Readonly<Record<string, string>> = {
  invalid_argument: '请按上面的说明修改后再试。',
  listing_not_found: '这套房可能已经租出或下架，可以回去看看别的。',
  access_blocked: '这是自如网站的访问限制，不代表没有房源。请等几分钟再试。',
  site_unavailable: '请确认这台电脑能打开自如网站，然后重试。',
  timeout: '网络或自如网站比较慢，请重试。',
  parse_error: '自如网站可能改版了。在终端运行 ziroom-mcp doctor，可以查出是哪里变了。',
  browser_unavailable: '需要装有 Chrome 或 Edge。在终端运行 ziroom-mcp doctor，可以查看缺少什么。',
};
const ANY_NEXT_STEP = '请重试。如果一直这样，请在终端重新运行 ziroom-mcp app。';

export interface FailureNoticeProps {
  readonly error: { readonly code: string; readonly message: string };
  /** What could not be done, such as 没能打开这套房. */
  readonly title?: string;
  readonly onRetry?: (() => void) | undefined;
  readonly retryLabel?: string;
  /** Other ways to go on, as buttons or links. */
  readonly children?: ComponentChildren;
}

/** A failure with its cause and the next step. */
export function FailureNotice({
  error,
  title = '没有成功',
  onRetry,
  retryLabel = '重试',
  children,
}: FailureNoticeProps): JSX.Element {
  return (
    <div class="shell-notice shell-notice-failure" role="alert">
      <strong>{title}</strong>
      <p>{error.message}</p>
      <p>{NEXT_STEPS[error.code] ?? ANY_NEXT_STEP}</p>
      {(onRetry || children) && (
        <div class="shell-notice-actions">
          {onRetry && <Button onClick={() => onRetry()}>{retryLabel}</Button>}
          {children}
        </div>
      )}
    </div>
  );
}
