// The one resource: the template of the MCP App that shows a page in the conversation.
import {
  McpError,
  type ReadResourceRequest,
  type ReadResourceResult,
  type Resource,
} from '@modelcontextprotocol/sdk/types.js';
import { appTemplate } from '@ziroom/view';
import { readPagePart, VIEW_KEY, VIEW_URI } from '../tools/pages.ts';

const MIME_TYPE = 'text/html;profile=mcp-app';
const RESOURCE_NOT_FOUND = -32_002;

export const APP_RESOURCE: Resource = {
  uri: VIEW_URI,
  name: 'listings_view',
  title: '房源页面',
  description: 'The view of show_listings. It holds no data.',
  mimeType: MIME_TYPE,
};

export function readResource({ uri }: ReadResourceRequest['params']): ReadResourceResult {
  if (uri !== VIEW_URI) {
    throw new McpError(RESOURCE_NOT_FOUND, `The only resource is ${VIEW_URI}.`);
  }
  const text = appTemplate(readPagePart.name, VIEW_KEY);
  return { contents: [{ uri, mimeType: MIME_TYPE, text, _meta: { ui: { prefersBorder: true } } }] };
}
