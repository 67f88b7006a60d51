import type { JSX } from 'preact';
import { appFacts } from './app-facts.ts';

export function InventedBanner(): JSX.Element | null {
  const facts = appFacts.value?.value;
  if (!facts?.isFakeSite) {
    return null;
  }
  return (
    <aside class="shell-invented" aria-label="演示说明">
      <strong>演示数据：</strong>房源和租金都是虚构的，不能用来租房。
      {facts.isDemo && '退出后不会保留收藏和提醒。'}
    </aside>
  );
}
