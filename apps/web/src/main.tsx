import './shell/base.css';
import './shell/panels.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { loadAppFacts } from './shell/app-facts.ts';
import { followMarks } from './state/marks.ts';
import { followAddress } from './state/search.ts';
import { followPicks } from './state/search-picks.ts';

void loadAppFacts();
followAddress();
followMarks();
followPicks();
render(<App />, document.getElementById('app') ?? document.body);
