// A mail server on loopback that takes any message, and keeps its text.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

export interface Mailbox {
  readonly channel: { readonly address: string };
  readonly inbox: string[];
  /** While it is set, every connection is turned away. */
  isDown: boolean;
  close(): void;
}

function textOf(mail: string): string {
  const [head = '', ...paragraphs] = mail.split('\n\n');
  const body = paragraphs.join('\n\n');
  if (/^Content-Transfer-Encoding: base64/im.test(head)) {
    return Buffer.from(body, 'base64').toString();
  }
  return decodeURIComponent(body.replaceAll('=\n', '').replaceAll('%', '=25').replaceAll('=', '%'));
}

/** Gives a place for the lines of a mail, if one is to follow. */
function answerCommand(socket: Socket, command: string): string[] | undefined {
  socket.write(command === 'DATA' ? '354 go on\r\n' : '250 ok\r\n');
  return command === 'DATA' ? [] : undefined;
}

export async function serveMailbox(): Promise<Mailbox> {
  const server = createServer((socket) => {
    socket.on('error', () => undefined);
    if (mailbox.isDown) {
      socket.end('421 try later\r\n');
      return;
    }
    let mail: string[] | undefined;
    socket.write('220 ready\r\n');
    const lines = createInterface({ input: socket, crlfDelay: Infinity }).on(
      'error',
      () => undefined,
    );
    lines.on('line', (line) => {
      if (!mail) {
        mail = answerCommand(socket, line);
      } else if (line === '.') {
        mailbox.inbox.push(textOf(mail.join('\n')));
        mail = undefined;
        socket.write('250 ok\r\n');
      } else {
        mail.push(line);
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const mailbox: Mailbox = {
    channel: { address: `smtp://127.0.0.1:${port}?to=renter@example.test` },
    inbox: [],
    isDown: false,
    close: () => server.close(),
  };
  return mailbox;
}
