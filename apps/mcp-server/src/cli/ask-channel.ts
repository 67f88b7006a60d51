// Asks for a channel's key, so that it is in neither the process list nor the shell's history.

import { createInterface } from 'node:readline';
import { readArguments } from '@ziroom/core';
import {
  channelRequestSchema,
  type KindWithSecret,
  kindLackingSecret,
} from '@ziroom/driver/schemas';
import type { Note } from '../messages/index.ts';
import { say } from './terminal.ts';

export interface PastedChannel {
  readonly address: string;
  readonly secret?: string;
}

/** What the flags gave, as it was typed. */
interface GivenChannel {
  readonly kind?: string;
  readonly secret?: string;
}

const SECRET_QUESTIONS: Readonly<Record<KindWithSecret, Note>> = {
  email: { code: 'ask_mail_password' },
  dingtalk: { code: 'ask_signing_secret' },
  feishu: { code: 'ask_signing_secret' },
  ntfy: { code: 'ask_access_token' },
  pushplus: { code: 'ask_access_token' },
};

/** Gives nothing if the person has given up. */
type Ask = (question: string) => Promise<string | undefined>;

async function askHidden(message: string): Promise<string | undefined> {
  const { isCancel, password } = await import('@clack/prompts');
  const answer = await password({ message, mask: '*', output: process.stderr });
  return isCancel(answer) ? undefined : answer;
}

/** Each answer is a line of the input. Some of Git Bash's terminals also look like a pipe. */
function askByLines(): Ask {
  const lines = createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
  return async (question) => {
    process.stderr.write(`${question}\n`);
    const { value = '' } = await lines.next();
    return value;
  };
}

async function askQuestions(ask: Ask, known: GivenChannel): Promise<PastedChannel | undefined> {
  const address = (await ask(say({ code: 'ask_address' })))?.trim();
  if (!address) {
    return undefined;
  }
  // A request that is wrong is refused when it is made.
  const request = readArguments(channelRequestSchema, { ...known, address });
  const kind = request.isOk() && kindLackingSecret(request.value.value);
  if (!kind) {
    return { address, secret: known.secret };
  }
  const secret = await ask(say(SECRET_QUESTIONS[kind]));
  return secret === undefined ? undefined : { address, secret: secret.trim() || undefined };
}

export async function askForChannel(known: GivenChannel): Promise<PastedChannel | undefined> {
  const pasted = await askQuestions(process.stdin.isTTY ? askHidden : askByLines(), known);
  // An input that stays open would keep the process from ending.
  process.stdin.destroy();
  return pasted;
}
