/** Neither cmd nor a client's settings expand `~`, and no shell does in quotes or after `=`. */
export function withHomeFolder(path: string, home: string): string {
  return path.replace(/^[~～](?=$|[\\/])/, () => home);
}
