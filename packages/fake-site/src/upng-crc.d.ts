// Declared by the file's name, so that it cannot clash with another declaration of 'upng-js'.
declare module 'upng-js/UPNG.js' {
  const UPNG: { crc: { crc(bytes: Uint8Array, start: number, length: number): number } };
  export default UPNG;
}
