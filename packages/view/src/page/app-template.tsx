// The page as an MCP App. A host caches this template, so it holds no data. It finds a page's id
// in the text of the tool's result, which every host passes on, and fetches the page by tool calls.
import { MARKS } from './app-marks.ts';
import { Document, renderDocument } from './document.tsx';
import { ENLIVEN } from './page-script.ts';

/** JSON-RPC with the host, by `postMessage`. */
const BRIDGE = `
const waiting = new Map();
let lastId = 0;
const post = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

function request(method, params) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    post({ id: lastId, method, params });
  });
}

function readResult({ content = [], isError }) {
  const text = content.find((part) => part.type === 'text')?.text ?? '';
  if (isError) {
    throw new Error(text);
  }
  return JSON.parse(text);
}

async function callTool(name, input) {
  return readResult(await request('tools/call', { name, arguments: input }));
}

addEventListener('message', ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== '2.0') {
    return;
  }
  if (!data.method) {
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    data.error ? caller?.reject(new Error(data.error.message)) : caller?.resolve(data.result);
  } else if (data.id !== undefined) {
    const isKnown = ['ping', 'ui/resource-teardown'].includes(data.method);
    const unknown = { code: -32601, message: 'Method not found' };
    post(isKnown ? { id: data.id, result: {} } : { id: data.id, error: unknown });
  } else {
    NOTIFICATIONS[data.method]?.(data.params);
  }
});
`;

const VIEW = `
const TALLEST = 760;
const PARTS_AT_ONCE = 4;

function showStatus(text) {
  document.getElementById('status').textContent = text;
}

function useTheme(context) {
  if (context?.theme) {
    document.documentElement.dataset.theme = context.theme;
  }
}

async function fetchPage(page_id) {
  const fetchPart = (part) => callTool(PAGE_TOOL, { page_id, part, view_key: VIEW_KEY });
  const replies = [await fetchPart(0)];
  const { parts } = replies[0];
  while (replies.length < parts) {
    showStatus('正在读取房源…… ' + Math.round((100 * replies.length) / parts) + '%');
    const length = Math.min(PARTS_AT_ONCE, parts - replies.length);
    const next = Array.from({ length }, (_, index) => fetchPart(replies.length + index));
    replies.push(...(await Promise.all(next)));
  }
  return new DOMParser().parseFromString(replies.map(({ html }) => html).join(''), 'text/html');
}

async function showResult(result) {
  const page = await fetchPage(readResult(result).page_id);
  page.querySelector('script')?.remove();
  document.getElementById('page').replaceChildren(...page.body.childNodes);
  showStatus('');
  enliven();
  for (const link of every('a[target]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      request('ui/open-link', { url: link.href }).catch(() => undefined);
    });
  }
  await addMarkControls(every('.card')).catch((error) =>
    showStatus('没能读到你的收藏和备注：' + error.message),
  );
}

const NOTIFICATIONS = {
  'ui/notifications/tool-result': (result) =>
    showResult(result).catch((error) => showStatus('页面没能显示：' + error.message)),
  'ui/notifications/tool-cancelled': () => showStatus('已取消。'),
  'ui/notifications/host-context-changed': useTheme,
};

request('ui/initialize', {
  appInfo: { name: 'ziroom-mcp', version: '1' },
  appCapabilities: {},
  protocolVersion: '2026-01-26',
}).then(({ hostContext }) => {
  useTheme(hostContext);
  post({ method: 'ui/notifications/initialized', params: {} });
  new ResizeObserver(() => {
    const height = Math.min(TALLEST, Math.ceil(document.body.getBoundingClientRect().height));
    post({ method: 'ui/notifications/size-changed', params: { height } });
  }).observe(document.body);
});
`;

/** `pageTool` gives a page's parts, to a caller that knows `viewKey`. */
export function appTemplate(pageTool: string, viewKey: string): string {
  const names = `const PAGE_TOOL = ${JSON.stringify(pageTool)}, VIEW_KEY = ${JSON.stringify(viewKey)};`;
  return renderDocument(
    <Document title="自如房源" script={names + ENLIVEN + BRIDGE + MARKS + VIEW}>
      <p id="status" role="status" class="quiet">
        正在读取房源……
      </p>
      <div id="page" />
    </Document>,
  );
}
