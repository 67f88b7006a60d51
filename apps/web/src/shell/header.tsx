import type { JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { searchPath } from '../state/search.ts';

const PAGES = [
  { path: '/saved', name: '收藏' },
  { path: '/compare', name: '对比' },
  { path: '/watches', name: '提醒' },
];

export function Header(): JSX.Element {
  const [here] = useLocation();
  return (
    <header class="shell-header">
      <div class="shell-bar">
        <span class="shell-brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 2.5 2.5 10v10a1.5 1.5 0 0 0 1.5 1.5h5.5V16a2.5 2.5 0 0 1 5 0v5.5H20a1.5 1.5 0 0 0 1.5-1.5V10z" />
          </svg>
          自如找房助手
        </span>
        <nav class="shell-nav" aria-label="主导航">
          <Link href={searchPath.value} aria-current={here === '/' ? 'page' : undefined}>
            找房
          </Link>
          {PAGES.map(({ path, name }) => (
            <Link key={path} href={path} aria-current={here === path ? 'page' : undefined}>
              {name}
            </Link>
          ))}
        </nav>
      </div>
    </header>
  );
}
