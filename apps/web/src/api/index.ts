export { type CallOptions, call } from './call.ts';
export { pageUrl, photoUrl } from './links.ts';
export type {
  AlertState,
  AppFacts,
  CallError,
  CallResult,
  MethodName,
  PageToSend,
  RequestOf,
  ValueOf,
  WebApi,
} from './web-api.ts';
