import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Link, Route, Switch, useLocation } from 'wouter-preact';
import { ChosenTray, ComparePage } from './compare/index.ts';
import { RoomPage } from './room/index.ts';
import { SavedPage } from './saved/index.ts';
import { SearchPage } from './search/search-page.tsx';
import { appFacts } from './shell/app-facts.ts';
import { Header } from './shell/header.tsx';
import { Button, FailureNotice, useTitle } from './shell/index.ts';
import { InventedBanner } from './shell/invented-banner.tsx';
import { Toasts } from './shell/toast.tsx';
import { focusMain, usePageStart } from './shell/use-page-start.ts';
import { WatchesPage } from './watches/index.ts';

function NoSuchPage(): JSX.Element {
  useTitle('没有这个页面');
  return (
    <div class="shell-empty">
      <h1>没有这个页面</h1>
      <p>地址可能不完整。</p>
      <Link href="/" class="shell-button shell-button-main">
        去找房
      </Link>
    </div>
  );
}

function Pages({ path }: { readonly path: string }): JSX.Element {
  const [fault, forgetFault] = useErrorBoundary((error) => reportError(error));
  useEffect(() => forgetFault(), [path]);
  const error = fault ? { code: 'internal_error', message: String(fault) } : appFacts.value?.error;
  if (error) {
    return (
      <>
        <h1 class="shell-unseen">出错了</h1>
        <FailureNotice title="页面没能打开" error={error} onRetry={() => location.reload()} />
      </>
    );
  }
  return (
    <Switch>
      <Route path="/" component={SearchPage} />
      <Route path="/room/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
      <Route path="/saved" component={SavedPage} />
      <Route path="/compare" component={ComparePage} />
      <Route path="/watches" component={WatchesPage} />
      <Route component={NoSuchPage} />
    </Switch>
  );
}

export function App(): JSX.Element {
  const [path] = useLocation();
  usePageStart(path);
  return (
    <>
      <Button class="shell-skip" onClick={focusMain}>
        跳到正文
      </Button>
      <Header />
      <InventedBanner />
      <main class="shell-main" tabIndex={-1}>
        {/* No room shows before it is known whether the rooms are invented. */}
        {appFacts.value && <Pages path={path} />}
      </main>
      <footer class="shell-footer">
        本工具在你的电脑上运行，与自如官方无关。通勤时间是估算的，租金和房态以自如的页面为准。
      </footer>
      <ChosenTray />
      <Toasts />
    </>
  );
}
