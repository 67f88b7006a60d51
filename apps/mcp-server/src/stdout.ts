import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

/** Resolves once the system has taken all of the text, and rejects if it has not. */
export async function writeStdout(text: string): Promise<void> {
  if (text === '') {
    return;
  }
  // Pipes and terminals are sockets. On a file, process.stdout would report success when a disk
  // that is filling takes only a part.
  const isFile = !(process.stdout instanceof Socket);
  if (isFile) {
    writeFileSync(process.stdout.fd, text);
    return;
  }
  await new Promise<void>((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** A failed write also raises an event, which would end the process before it has tidied up. */
export function ignoreStreamErrorEvents(): void {
  process.stdout.on('error', () => undefined);
  process.stderr.on('error', () => undefined);
}
